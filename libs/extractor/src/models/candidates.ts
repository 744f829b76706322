import { clip, isForbiddable, isSlug, NOT_RECORDED, oneLine, redact } from '@issueops/records';
import type { Content, Candidate, WrittenHandoff } from '../candidate';
import type { Chunk, DialogueTurn } from '../digest/digest';
import { citableTurns, minedTurns } from '../digest/format-chunk';
import { Project } from '../facts/project';
import type { Item } from './answer-schema';
import { findQuote } from './quote';
import { repositoryPath } from './repository-paths';

export interface CheckedAnswer {
  candidates: Candidate[];
  dropped: { reason: 'shape' | 'quote'; detail: string }[];
  handoff: WrittenHandoff | null;
}

interface CheckOptions {
  existingRefs?: string[];
  secrets?: readonly string[];
  /** The project's working trees. */
  roots?: string[];
  /** The repository's files, as `git ls-files` lists them. */
  files?: readonly string[];
}

type Mask = (text: string) => string;

const MAX_SLUG = 60;
const MAX_TAGS = 16;
const MAX_PATHS = 20;
const MAX_SUMMARY = 600;
const MAX_ITEM = 300;
const MAX_ITEMS = 8;
/**
 * A shorter passage, such as "Sounds good to me", can be in two posts without being a copy. In bytes, since a character
 * of Chinese, Japanese or Korean says as much as three letters.
 */
const MIN_COPIED_BYTES = 30;

/** Checks a model's answer item by item. Null if it has the wrong shape altogether. */
export async function candidatesFrom(
  chunk: Chunk,
  value: unknown,
  { existingRefs = [], secrets = [], roots = [], files }: CheckOptions = {},
): Promise<CheckedAnswer | null> {
  const { readHandoff, readItems } = await import('./answer-schema');
  const items = readItems(value);
  if (items === null || (items.length > 0 && items.every((item) => typeof item === 'string'))) return null;
  const mask = (text: string) => redact(text, secrets);
  const anonymizer = (project: Project) => (text: string) => project.anonymize(mask(text));
  const turns = [...chunk.context, ...minedTurns(chunk)];
  const known = { files, edited: turns.flatMap(({ activity }) => activity?.edited ?? []) };
  const written = readHandoff(value);
  const handoff = written && publishable(written, anonymizer(new Project(roots, turns[0]?.cwd ?? null)));
  const checked: CheckedAnswer = { candidates: [], dropped: [], handoff };
  for (const item of items) {
    if (typeof item === 'string') {
      checked.dropped.push({ reason: 'shape', detail: item });
      continue;
    }
    if (chunk.thread && item.kind !== 'decision' && item.kind !== 'directive') {
      checked.dropped.push({ reason: 'shape', detail: `kind: a thread gives no ${item.kind}` });
      continue;
    }
    const source = sourceOf(chunk, item);
    if (source === null) {
      checked.dropped.push({ reason: 'quote', detail: clip(oneLine(mask(item.quote)), 200) });
      continue;
    }
    const { sessionId, uuid, by, branch, cwd, time, post } = source.turn;
    const { slug } = item;
    const project = new Project(roots, cwd);
    // A name that the model made up could fail someone's build.
    const forbid = item.forbid.filter(
      (name) =>
        isForbiddable(name) &&
        mask(name) === name &&
        turns.some((turn) => !isUntrusted(turn) && turn.text.includes(name)),
    );
    checked.candidates.push({
      content: contentOf(item, anonymizer(project)),
      slug: isSlug(slug) && /^[^-]/.test(slug) && slug.length <= MAX_SLUG && mask(slug) === slug ? slug : null,
      scope: item.scope,
      category: item.category,
      tags: [...new Set(item.tags.map((tag) => oneLine(mask(tag)).toLowerCase()))].slice(0, MAX_TAGS),
      paths: [
        ...new Set(item.paths.slice(0, MAX_PATHS).flatMap((path) => repositoryPath(mask(path), project, known) ?? [])),
      ],
      ...(forbid.length && { forbid }),
      supersedes: existingRefs.includes(item.supersedes) ? item.supersedes : null,
      evidence: { sessionId, uuid, by, quote: mask(source.quote), ...(post && { url: post.url, author: post.author }) },
      branch,
      cwd,
      time,
    });
  }
  return checked;
}

/** The cited turn if it holds the quote, else the nearest that does. Context turns belong to the previous chunk. */
function sourceOf(chunk: Chunk, item: Item): { turn: DialogueTurn; quote: string } | null {
  const turns = citableTurns(chunk);
  const citedAt = turns[item.turn - 1] ? item.turn - 1 : -1;
  const nearest = turns
    .map((turn, at) => ({ turn, distance: Math.abs(at - citedAt) }))
    .sort((a, b) => a.distance - b.distance);
  for (const { turn } of nearest) {
    const [quote] = (turn.post?.citable ?? [turn.text]).flatMap((text) => findQuote(text, item.quote) ?? []);
    if (quote !== undefined && !isCopied(chunk, turn, quote)) return { turn, quote };
  }
  return null;
}

const isUntrusted = ({ post }: DialogueTurn): boolean => post !== undefined && post.role !== 'maintainer';

/** Whether an outsider or a bot said it first, as when a maintainer pastes their words without a quote mark. */
function isCopied(chunk: Chunk, turn: DialogueTurn, quote: string): boolean {
  const turns = [...chunk.context, ...minedTurns(chunk)];
  const first = turns.slice(0, turns.indexOf(turn)).find(({ text, post }) => post && findQuote(text, quote) !== null);
  return Buffer.byteLength(quote) >= MIN_COPIED_BYTES && first !== undefined && isUntrusted(first);
}

function contentOf(item: Item, mask: Mask): Content {
  const [statement, why] = [mask(item.statement), mask(item.why)];
  if (item.kind === 'decision')
    return {
      kind: 'decision',
      what: statement,
      why: why || NOT_RECORDED,
      alternatives: item.alternatives.map((alternative) => oneLine(mask(alternative))),
      consequences: mask(item.consequences) || NOT_RECORDED,
    };
  const note = { kind: item.kind, text: why ? `${statement}\n\n${why}` : statement };
  return item.kind === 'fix' && item.error ? { ...note, error: mask(item.error) } : note;
}

/** Of a long list, the latest things done and the first things to do are kept. */
function publishable({ summary, done, next, deadEnds }: WrittenHandoff, mask: Mask): WrittenHandoff {
  const lines = (items: string[]): string[] => [...new Set(items.map((item) => clip(oneLine(mask(item)), MAX_ITEM)))];
  return {
    summary: clip(oneLine(mask(summary)), MAX_SUMMARY),
    done: lines(done).slice(-MAX_ITEMS),
    next: lines(next).slice(0, MAX_ITEMS),
    deadEnds: lines(deadEnds).slice(-MAX_ITEMS),
  };
}
