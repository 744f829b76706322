import { isOneOf } from '../guards';
import { isBlank } from '../markdown/scanner';
import type { Line } from '../markdown/visible-text';
import { NOTE_KINDS, type Kind } from '../vocabulary';
import { CONTEXT_LINE } from './context-line';
import { labelOf, splitFields } from './fields';
import { METADATA_LINE, OPENINGS, parseMetadata } from './metadata';

/** The lines of one record, from its first marker to its last text. */
export interface Block {
  kind: Kind | 'amendment' | 'unknown';
  /** From the heading, or from a note's metadata; '' on a handoff. */
  slug: string;
  /** Indexes of its first line and of the one after its last. */
  from: number;
  to: number;
  marker?: string;
  metadata?: string;
  /** The quoted lines above its heading. */
  context: Line[];
  body: Line[];
}

export const DECISION_LABELS = ['what', 'why', 'alternatives considered', 'consequences'];

const MARKER_LINE = /^<!-- claude-issueops:/;
const HANDOFF_MARKER = /^<!-- claude-issueops:(?:session-closer:summary:|session-end-fallback)/;
const DECISION_MARKER = /^<!-- claude-issueops:(?:session-closer:)?decision:/;

type Head = Omit<Block, 'to' | 'body'> & { heading: number };

export function findBlocks(lines: readonly Line[]): Block[] {
  const heads = lines.flatMap((line, at) => (is(line, /^##? /) ? [headAt(lines, at)] : []));
  return heads.flatMap(({ heading, ...head }, index) => {
    if (head.kind === 'unknown' && head.metadata === undefined) return [];
    let body = lines.slice(heading + 1, heads[index + 1]?.from);
    const end = endOf(body, head.kind);
    body = body.slice(0, body.findLastIndex((line, at) => at < end && !isBlank(line.raw)) + 1);
    if (head.kind === 'decision' && !isDecision(body)) return [];
    return [{ ...head, body, to: heading + 1 + body.length }];
  });
}

function is(line: Line | undefined, pattern: RegExp): boolean {
  return line !== undefined && !line.literal && pattern.test(line.raw);
}

/** Reads a heading and, upwards from it, the quoted line, the metadata and the marker that belong to it. */
function headAt(lines: readonly Line[], heading: number): Head {
  const above = (from: number) => {
    let at = from - 1;
    while (at >= 0 && isBlank(lines[at]?.raw ?? '')) at--;
    return at;
  };
  let from = heading;
  const take = (pattern: RegExp) => (is(lines[above(from)], pattern) ? lines[(from = above(from))] : undefined);

  const title = lines[heading]?.raw ?? '';
  const [, word = '', slug = ''] = /^## ([A-Z][a-z]+): ([a-z0-9-]+)\s*$/.exec(title) ?? [];
  let top = above(heading);
  while (
    is(lines[top], /^>/) &&
    is(lines[above(top)], /^>/) &&
    [top, above(top)].some((at) => is(lines[at], CONTEXT_LINE))
  )
    top = above(top);
  const isQuoteOurs = is(lines[above(top)], METADATA_LINE);
  const takeQuote = (): Line | undefined =>
    isQuoteOurs ? take(/^>/) : word === 'Decision' ? take(CONTEXT_LINE) : undefined;
  const context: Line[] = [];
  for (let line = takeQuote(); line; line = takeQuote()) context.unshift(line);
  const metadata = take(METADATA_LINE)?.raw;
  const marker = take(word === 'Decision' ? DECISION_MARKER : HANDOFF_MARKER)?.raw;

  const noted = /^## (\w+)/.exec(title)?.[1]?.toLowerCase();
  if (metadata?.startsWith(OPENINGS.note) && isOneOf(NOTE_KINDS, noted))
    return { kind: noted, slug: parseMetadata(metadata).slug ?? noted, from, heading, marker, metadata, context };

  const named = word.toLowerCase();
  let kind: Block['kind'] = 'unknown';
  if (named === 'decision') kind = named;
  else if (metadata && (named === 'amendment' || isOneOf(NOTE_KINDS, named))) kind = named;
  else if ((metadata ?? marker) && /^## Session (?:summary|ended \(fallback summary\))\s*$/i.test(title)) {
    kind = 'handoff';
  }
  return { kind, slug, from, heading, marker, metadata, context };
}

/** A block stops at a stray marker, and a decision also at a rule or heading below its last field. */
function endOf(body: readonly Line[], kind: Block['kind']): number {
  const missing = new Set(DECISION_LABELS);
  const end = body.findIndex((line) => {
    missing.delete(labelOf(line) ?? '');
    if (is(line, MARKER_LINE) || is(line, METADATA_LINE)) return true;
    return kind === 'decision' && missing.size === 0 && is(line, /^(?:#{3,6} |(?:-{3,}|\*{3,}|_{3,})\s*$)/);
  });
  return end < 0 ? body.length : end;
}

function isDecision(body: readonly Line[]): boolean {
  const first = body.find((line) => !isBlank(line.raw));
  const fields = splitFields(body, DECISION_LABELS);
  return first !== undefined && labelOf(first) === 'what' && DECISION_LABELS.every((label) => fields.has(label));
}
