import { posix } from 'node:path';
import { clip, isSlug, NOT_RECORDED, oneLine, redact } from '@issueops/records';
import type { Chunk, DialogueTurn } from '../digest/digest';
import { turnOf } from '../digest/word-chunk';
import { Project } from '../facts/project';
import type { Content, Proposal } from '../proposal';
import type { WrittenHandoff } from '../written-handoff';
import type { Item } from './answer-schema';
import { findQuote } from './quote';

export interface Reading {
  proposals: Proposal[];
  dropped: { reason: 'shape' | 'quote'; detail: string }[];
  handoff: WrittenHandoff | null;
}

interface Surroundings {
  existingRefs?: string[];
  secrets?: readonly string[];
  /** The project's working trees. */
  roots?: string[];
  /** The repository's files, as `git ls-files` lists them. */
  files?: readonly string[];
}

const MAX_SLUG = 60;
const MAX_TAGS = 16;

/** Checks a model's answer item by item. Null if it has the wrong shape altogether. */
export async function proposalsFrom(
  chunk: Chunk,
  value: unknown,
  { existingRefs = [], secrets = [], roots = [] }: Surroundings = {},
): Promise<Reading | null> {
  const items = (await import('./answer-schema')).readItems(value);
  if (items === null || (items.length > 0 && items.every((item) => typeof item === 'string'))) return null;
  const mask = (text: string) => redact(text, secrets);
  const reading: Reading = { proposals: [], dropped: [], handoff: null };
  for (const item of items) {
    if (typeof item === 'string') {
      reading.dropped.push({ reason: 'shape', detail: item });
      continue;
    }
    const source = sourceOf(chunk, item);
    if (source === null) {
      reading.dropped.push({ reason: 'quote', detail: clip(oneLine(mask(item.quote)), 200) });
      continue;
    }
    const { sessionId, uuid, by, branch, cwd, time } = source.turn;
    const { slug } = item;
    const project = new Project(roots, cwd);
    reading.proposals.push({
      content: contentOf(item, mask),
      slug: isSlug(slug) && /^[^-]/.test(slug) && slug.length <= MAX_SLUG && mask(slug) === slug ? slug : null,
      scope: item.scope,
      category: item.category,
      tags: [...new Set(item.tags.map((tag) => oneLine(mask(tag)).toLowerCase()))].slice(0, MAX_TAGS),
      paths: [...new Set(item.paths.flatMap((path) => projectPath(mask(path), project) ?? []))],
      supersedes: existingRefs.includes(item.supersedes) ? item.supersedes : null,
      evidence: { sessionId, uuid, by, quote: mask(source.quote) },
      branch,
      cwd,
      time,
    });
  }
  return reading;
}

/** The cited turn if it holds the quote, else the nearest that does. Context was mined with the chunk before. */
function sourceOf(chunk: Chunk, item: Item): { turn: DialogueTurn; quote: string } | null {
  const turns = chunk.exchanges.flatMap((exchange) => exchange.turns);
  const cited = turnOf(chunk, item.turn);
  const citedAt = cited ? turns.indexOf(cited) : -1;
  const nearest = turns.map((turn, at) => ({ turn, away: Math.abs(at - citedAt) })).sort((a, b) => a.away - b.away);
  for (const { turn } of nearest) {
    const quote = findQuote(turn.text, item.quote);
    if (quote !== null) return { turn, quote };
  }
  return null;
}

function contentOf(item: Item, mask: (text: string) => string): Content {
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

/** The transcript may come from another system, so both kinds of path are read on any. */
function projectPath(path: string, project: Project): string | null {
  const whole = posix.normalize(path.replaceAll('\\', '/'));
  const inside = project.locate(whole)?.relative;
  const relative = inside ? inside + (whole.endsWith('/') ? '/' : '') : whole;
  return /^(?:$|\.\/?$|[/~]|\.\.(?:\/|$)|[a-z]+:)/i.test(relative) ? null : relative;
}
