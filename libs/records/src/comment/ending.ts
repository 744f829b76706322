// The line above a record that says that it has ended. A hidden line above it holds the ids.
import type { Amendment } from '../entry';
import { derivedId } from '../identity';
import { escapeText } from '../markdown/escape';
import { type Line, textOf } from '../markdown/visible-text';
import { oneLine } from '../text';
import { nameOf, readNames, targetNamed } from './context-line';
import { defaultMetadata, OPENINGS, parseMetadata, type Place, renderMetadata } from './metadata';

const LEAD = /^> \*\*(Superseded|Archived|Resolved):\*\* /;
const REPLACED = ' was replaced by ';
const RETIRED = ' is no longer in force.';

export interface Ending {
  lines: [hidden: Line, visible: Line];
  entry: Amendment;
}

/** Derived from the record's id, so that every clone gives its ending the same id. */
export const endingIdOf = (recordId: string): string => derivedId('ended', recordId);

export function renderEnding(entry: Amendment): string {
  const { target, by, status, reason, issue } = entry;
  const name = nameOf(target, issue);
  const lead = by ? 'Superseded' : status === 'resolved' ? 'Resolved' : 'Archived';
  const text = by ? `${name}${REPLACED}${nameOf(by, issue)}.` : `${name}${RETIRED} ${oneLine(reason)}`;
  return `${renderMetadata(entry, 'ending')}\n> **${lead}:** ${escapeText(text.trimEnd())}`;
}

/** What it says is read from the visible line, so deleting that line takes the ending back. */
function readEnding(hidden: Line, visible: Line, place: Place): Ending[] {
  const text = textOf([visible]);
  const [lead, word] = (!visible.literal && LEAD.exec(text)) || [];
  if (!lead) return [];
  const stored = parseMetadata(hidden.raw);
  const { names, rest } = readNames(text.slice(lead.length));
  const target = names[0] && targetNamed(names[0], stored.target, place.issue);
  const successor = rest.startsWith(REPLACED) && readNames(rest.slice(REPLACED.length)).names[0];
  const by = successor && targetNamed(successor, stored.by, place.issue);
  if (!target || (word === 'Superseded' && !by)) return [];
  const entry: Amendment = {
    ...place,
    id: endingIdOf(target.id),
    slug: 'ending',
    createdAt: stored.createdAt ?? place.createdAt,
    ...defaultMetadata(),
    delivery: 'published',
    kind: 'amendment',
    ending: true,
    target,
    reason: by ? '' : rest.replace(RETIRED, ''),
    ...(by ? { by } : { status: word === 'Resolved' ? 'resolved' : 'archived' }),
  };
  return [{ lines: [hidden, visible], entry }];
}

/** The entries have yet to pass `cleanEntry`. */
export const readEndings = (lines: readonly Line[], place: Place): Ending[] =>
  lines.flatMap((line, at) => {
    const next = lines[at + 1];
    return next && !line.literal && line.raw.startsWith(OPENINGS.ending) ? readEnding(line, next, place) : [];
  });
