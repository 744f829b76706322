import type { Entry } from '../entry';
import { isOneOf } from '../guards';
import { derivedId } from '../identity';
import { scan } from '../markdown/scan';
import { NOTE_KINDS } from '../vocabulary';
import { findBlocks } from './blocks';
import { parseMetadata } from './metadata';
import { renderBlock } from './render';

/** Replaces the blocks that have these entries' ids and adds the other entries. Every other byte stays. */
export function updateComment(body: string, entries: Entry[]): string {
  return entries.reduce(withEntry, body);
}

function withEntry(body: string, entry: Entry): string {
  const { lines, closer } = scan(body);
  const blocks = findBlocks(lines);
  const text = renderBlock(entry);

  const own = blocks.find(
    ({ metadata, slug }) => (parseMetadata(metadata).id ?? derivedId(entry.issue ?? '', slug)) === entry.id,
  );
  if (own) return body.slice(0, lines[own.from]?.start) + text + body.slice(lines[own.to - 1]?.end);

  const firstNote = entry.kind === 'handoff' && blocks.find(({ kind }) => isOneOf(NOTE_KINDS, kind));
  if (firstNote) {
    const at = lines[firstNote.from]?.start;
    return `${body.slice(0, at)}${text}\n\n${body.slice(at)}`;
  }

  // A fence or HTML comment that someone left open would swallow the new block.
  const closed = closer ? `${body}\n${closer}` : body;
  const gap = closed === '' || closed.endsWith('\n\n') ? '' : closed.endsWith('\n') ? '\n' : '\n\n';
  return closed + gap + text;
}
