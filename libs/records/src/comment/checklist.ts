// Unconfirmed records on GitHub: one line each, with a box to tick.

import type { Decision, EntryBase, Note } from '../entry';
import { isOneOf } from '../guards';
import { escapeText, escapeCheckboxes } from '../markdown/escape';
import type { Line } from '../markdown/visible-text';
import { oneLine, plainCharacters } from '../text';
import { NOT_RECORDED, NOTE_KINDS } from '../vocabulary';
import { applyContextLine, contextOf } from './context-line';
import { OPENINGS, parseMetadata, type Place, renderMetadata } from './metadata';
import { titleOfKind } from './render';

/** Version 0.7.0 skips a section whose metadata has a version that it does not know. */
export const CHECKLIST_METADATA = '<!-- issueops:v2 checklist -->';
export const CHECKLIST_HEADING = '## Unconfirmed records';
export const CHECKLIST_INTRODUCTION =
  '_Claude noted these from the session, and may be wrong. Tick a box to confirm one, or delete its line to discard it._';

const LISTED = '<!-- claude-issueops:listed ';
const BOX = /^ {0,3}[-*+] +\[([ xX])\] +\*\*(\w+):\*\* /;
const FIELD = /<br>(Why|Rejected|Consequences|Error): /;
/** Clean text never holds a line separator, so it can stand for `<br>` while the line is escaped as a whole. */
const SEPARATOR = '\u2028';

export interface Item {
  line: Line;
  /** Confirmed if its box is ticked. */
  entry: Decision | Note;
}

function fieldsOf(entry: Decision | Note): [label: string, text: string][] {
  if (entry.kind !== 'decision') return [['Error', entry.error ?? '']];
  const rejected = entry.alternatives.map((text): [string, string] => ['Rejected', text]);
  return [['Why', entry.why], ...rejected, ['Consequences', entry.consequences]];
}

export function renderItem(entry: Decision | Note): string {
  const context = contextOf(entry);
  const parts = [
    entry.kind === 'decision' ? entry.what : entry.text,
    ...fieldsOf(entry).flatMap(([label, text]) => (text && text !== NOT_RECORDED ? `${label}: ${text}` : [])),
    ...(context ? [`(${context})`] : []),
  ];
  const text = escapeCheckboxes(escapeText(parts.map(oneLine).join(SEPARATOR))).replaceAll(SEPARATOR, '<br>');
  return `- [ ] **${titleOfKind(entry)}:** ${text} ${renderMetadata(entry, 'item')}`;
}

/** The content is read from the visible text, so that a person confirms exactly what they saw or corrected. */
function readItem(line: Line, place: Place): Item[] {
  const box = line.literal ? null : BOX.exec(line.text);
  const hidden = box ? line.raw.lastIndexOf(OPENINGS.item) : -1;
  if (!box || hidden < 0) return [];
  const { id, slug, target, by, confirmed, writtenAt, ...metadata } = parseMetadata(line.raw.slice(hidden));
  const kind = box[2]?.toLowerCase();
  if (!id || !slug) return [];

  const shown = line.text.slice(box[0].length).trimEnd();
  const contextAt = shown.endsWith(')') ? shown.lastIndexOf('<br>(') : -1;
  const context = contextAt < 0 ? '' : plainCharacters(shown.slice(contextAt + '<br>('.length, -1));
  const [statement = '', ...parts] = (contextAt < 0 ? shown : shown.slice(0, contextAt)).split(FIELD);
  const under = (label: string): string[] => parts.filter((_, at) => at % 2 === 1 && parts[at - 1] === label);
  const base: EntryBase = {
    ...place,
    ...metadata,
    ...applyContextLine(context, metadata, place.issue),
    id,
    slug,
    delivery: 'published',
    ...(box[1] === ' ' && { confirmed: false }),
  };
  if (isOneOf(NOTE_KINDS, kind)) return [{ line, entry: { ...base, kind, text: statement, error: under('Error')[0] } }];
  if (kind !== 'decision') return [];
  const [why = '', consequences = ''] = [under('Why')[0], under('Consequences')[0]];
  return [{ line, entry: { ...base, kind, what: statement, why, alternatives: under('Rejected'), consequences } }];
}

/** The entries have yet to pass `cleanEntry`. */
export const readItems = (lines: readonly Line[], place: Place): Item[] =>
  lines.flatMap((line) => readItem(line, place));

/** The hidden line that names every record that the comment has ever listed, so that a deleted one is not added again. */
export const renderListed = (ids: string[]): string => `${LISTED}${ids.join(' ')} -->`;

export function readListed(lines: readonly Line[]): { line: Line | undefined; ids: string[] } {
  const line = lines.find(({ raw, literal }) => !literal && raw.startsWith(LISTED));
  return { line, ids: line?.raw.slice(LISTED.length).match(/\w[\w-]*/g) ?? [] };
}
