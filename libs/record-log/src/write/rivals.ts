// Finds the active record that a new one seems to reverse. It only gives advice, and says nothing when in doubt.
import { queryTerms, rank } from '@issueops/recall';
import { covers, fixedPart, headline, isInForce, isRepositoryWide, isRule, type MemoryRecord } from '@issueops/records';
import type { LocalState } from '@issueops/workspace';
import { searchIndex } from '../indexes/search-index';

const CANDIDATES = 20;
/** What follows one of these, up to the end of its clause, is what a statement turns down. */
const REJECTION =
  /(?:\b(?:not|never|no longer|instead of|rather than|away from|from(?= \S+ to )|stop|drop|avoid|replaces?)|n['’]t)\s+(.+?)(?=[,;:(]|\.(?:\s|$)|\s(?:but|because|since|with|to|for|in)\s|$)/gi;
const FILLER = new Set(['use', 'keep', 'store', 'go', 'choos', 'move', 'switch', 'migrat']);
/** A statement that ends by naming where or how something is done. */
const ANSWER = /^(.+) (?:in|with|on|via|using) (\S+?)\.?$/i;

const wordsOf = (text: string): string[] => queryTerms(text).filter((term) => !FILLER.has(term));

interface Stance {
  chosen: Set<string>;
  /** The words of each option that it turns down. */
  rejected: string[][];
  /** It names a choice and no subject, as in "Use pnpm." */
  isBare: boolean;
  /** For "Store sessions in Redis", the words of what is stored, and of where. */
  answer?: { question: string; choice: string };
}

function stanceOf(record: MemoryRecord): Stance {
  const statement = headline(record);
  const options =
    record.kind === 'decision' ? record.alternatives.map((text) => text.split(/->|→|[:(]| - /)[0] ?? '') : [];
  const rejected = [...Array.from(statement.matchAll(REJECTION), ([, option = '']) => option), ...options];
  const chosen = new Set(wordsOf(statement.replace(REJECTION, ' ')));
  const [question, choice] = (ANSWER.exec(statement)?.slice(1) ?? []).map((text) => wordsOf(text).join());
  return {
    chosen,
    rejected: rejected.map(wordsOf),
    isBare: chosen.size === 1 && !/\b(?:for|in|on)\b/i.test(statement),
    ...(question && choice && { answer: { question, choice } }),
  };
}

/** Whether `a` turns down something that `b` chooses and `a` does not, on the same subject. */
function rejects(a: Stance, b: Stance, sharesPaths: boolean): boolean {
  const isSameSubject =
    (a.isBare && (b.isBare || sharesPaths)) ||
    (b.isBare && sharesPaths) ||
    [...a.chosen].some((word) => b.chosen.has(word));
  return a.rejected.some((option) => {
    const own = option.filter((word) => !a.chosen.has(word));
    return (isSameSubject || option.length > 1) && own.length > 0 && own.every((word) => b.chosen.has(word));
  });
}

function disagree(a: Stance, b: Stance, sharesPaths: boolean): boolean {
  const answersDiffer = a.answer && a.answer.question === b.answer?.question && a.answer.choice !== b.answer.choice;
  return Boolean(answersDiffer && sharesPaths) || rejects(a, b, sharesPaths) || rejects(b, a, sharesPaths);
}

const overlaps = (a: string, b: string): boolean => a === b || covers(a, fixedPart(b)) || covers(b, fixedPart(a));

/** Names a record in force that this one seems to reverse or repeat, and says how to end it. Null if there is none. */
export function rivalRemark(log: LocalState, record: MemoryRecord): string | null {
  if (!isRule(record) || !record.confirmed) return null;
  const stance = stanceOf(record);
  const query = [headline(record), ...(record.kind === 'decision' ? record.alternatives : [])].join(' ');
  const hits = searchIndex(log, (index) => rank(index, query, CANDIDATES, Date.now()), { quick: true });
  for (const { record: other } of hits ?? []) {
    const isLinked = record.links.some(({ id }) => id === other.id);
    if (other.id === record.id || isLinked || !isRule(other) || !isInForce(other) || !other.confirmed) continue;
    const sharesPaths = record.paths.some((path) => other.paths.some((each) => overlaps(path, each)));
    const areApart = record.paths.length > 0 && other.paths.length > 0 && !sharesPaths;
    const areTogether = sharesPaths || other.issue === record.issue || [record, other].some(isRepositoryWide);
    if (areApart || !areTogether) continue;
    const repeats = other.issue === record.issue && headline(other).toLowerCase() === headline(record).toLowerCase();
    if (!repeats && !disagree(stance, stanceOf(other), sharesPaths)) continue;
    const fix =
      other.delivery === 'file'
        ? `change the status in ${other.source}`
        : `run \`issueops edit ${record.ref} --supersedes ${other.ref}\``;
    return `This seems to ${repeats ? 'repeat' : 'reverse'} ${other.ref}, which is still in force. If it replaces that, ${fix}.`;
  }
  return null;
}
