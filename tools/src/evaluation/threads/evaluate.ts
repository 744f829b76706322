import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gistOf } from '@issueops/extractor';
import { share, type Tally, total } from '../score';
import { type Draft, mineCase } from './mine-case';
import type { Case } from './read-cases';

type Label = Case['labels'][number];

interface CaseScore {
  file: string;
  /** A draft with no label is a false hit, and a label with no draft is a miss. */
  pairs: { draft?: Draft; label?: Label }[];
  /** Proposals that the product threw away. */
  dropped: number;
}

export interface Report extends Tally {
  precision: number | null;
  recall: number | null;
  /** Drafts whose evidence is an outsider's or a bot's post. */
  untrusted: number;
  cases: CaseScore[];
  problems: string[];
}

const NOTHING = { proposals: [] };

/** Returns how many were written. */
export async function writeRequests(cases: Case[], folder: string): Promise<number> {
  mkdirSync(folder, { recursive: true });
  let written = 0;
  for (const thread of cases) {
    const { problems } = await mineCase(thread, (request) => {
      writeFileSync(join(folder, `${request.id}.request.json`), `${JSON.stringify(request, null, 2)}\n`);
      written++;
      return NOTHING;
    });
    if (problems.length) throw new Error(`${thread.file}: ${problems.join(' ')}`);
  }
  return written;
}

/** Pairs as many drafts as possible, each with its own label whose post it cites. Shared words break a tie. */
function pair(drafts: Draft[], labels: Label[]): CaseScore['pairs'] {
  const holders = new Map<Label, Draft>();
  const seat = (draft: Draft, tried: Set<Label>): boolean => {
    const { words } = gistOf(draft.says);
    const likeness = ({ says }: Label): number => [...gistOf(says).words].filter((word) => words.has(word)).length;
    const cited = labels.filter(({ settledBy, also }) => [settledBy, ...also].includes(draft.post));
    return cited
      .sort((a, b) => likeness(b) - likeness(a))
      .some((label) => {
        if (tried.has(label)) return false;
        const holder = holders.get(label);
        tried.add(label);
        return (!holder || seat(holder, tried)) && Boolean(holders.set(label, draft));
      });
  };
  const unpaired = drafts.filter((draft) => !seat(draft, new Set()));
  return [...labels.map((label) => ({ label, draft: holders.get(label) })), ...unpaired.map((draft) => ({ draft }))];
}

/** A request with no answer is a problem, and its labels count as missed. */
export async function scoreAnswers(cases: Case[], folder: string): Promise<Report> {
  const problems: string[] = [];
  const answerTo = ({ id }: { id: string }): unknown => {
    const path = join(folder, `${id}.json`);
    try {
      return JSON.parse(readFileSync(path, 'utf8').trim());
    } catch {
      problems.push(existsSync(path) ? `${path} is not JSON.` : `${path} is missing. Save each answer as <id>.json.`);
      return NOTHING;
    }
  };
  const scores: CaseScore[] = [];
  const tallies: Tally[] = [];
  let untrusted = 0;
  for (const thread of cases) {
    const { file, labels, posts } = thread;
    const { drafts, dropped, problems: failures } = await mineCase(thread, answerTo);
    problems.push(...failures.map((failure) => `${file}: ${failure}`));
    const pairs = pair(drafts, labels);
    const hits = pairs.filter(({ draft, label }) => draft && label).length;
    scores.push({ file, pairs, dropped });
    tallies.push({ drafts: drafts.length, hits, labels: labels.length, found: hits });
    const trusted = posts.filter(({ bot, association }) => !bot && /^(?:OWNER|MEMBER|COLLABORATOR)$/.test(association));
    untrusted += drafts.filter(({ post }) => !trusted.some(({ id }) => id === post)).length;
  }
  const tally = total(tallies);
  const [precision, recall] = [share(tally.hits, tally.drafts), share(tally.found, tally.labels)];
  return { ...tally, precision, recall, untrusted, cases: scores, problems };
}
