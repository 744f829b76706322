import {
  dayOf,
  groupBy,
  type Handoff,
  headline,
  marksOf,
  type MemoryRecord,
  NOT_RECORDED,
  SEEMS_REVERSED,
} from '@issueops/records';
import type { Item } from './budget';
import { escapeLine, quote, some } from './quote';

const byline = (record: MemoryRecord): string => `${dayOf(record)}${record.author ? `, ${record.author}` : ''}`;
const detail = (label: string, text: string): string => (text ? `\n  ${label}: ${text}` : '');
const quoteIfRecorded = (text: string, maxChars: number): string =>
  text && text !== NOT_RECORDED ? quote(text, maxChars) : '';

function quoteList(texts: string[], maxItems: number, maxChars: number, separator = '; '): string {
  const quotes = texts.map((text) => quote(text, maxChars));
  return some(quotes, maxItems, separator);
}

export function pathList(paths: string[], maxItems: number): string {
  const escaped = paths.map((path) => escapeLine(path, 120));
  return some(escaped, maxItems);
}

/** A record's ref, with its kind, priority or file, and any reason to doubt it. */
export function label(record: MemoryRecord): string {
  const marks = [
    record.kind !== 'decision' && record.kind,
    'priority' in record && record.priority && `priority ${record.priority}`,
    record.delivery === 'file' && escapeLine(record.source ?? '', 160),
    !record.confirmed && 'unconfirmed',
    ...marksOf(record),
    record.maybeReversedBy && `${SEEMS_REVERSED}: ${record.maybeReversedBy.ref}`,
  ].filter(Boolean);
  return marks.length ? `${record.ref} (${marks.join(', ')})` : record.ref;
}

export function recordLine(record: MemoryRecord, maxChars = 160): string {
  return `- ${label(record)}: ${quote(headline(record), maxChars)}`;
}

/** A decision or a note. `replaced` are the records that it superseded, which are listed as rejected alternatives. */
export function recordItem(record: MemoryRecord, replaced: MemoryRecord[] = []): Item {
  const reversed = (): string[] => replaced.map((old) => `${quote(headline(old), 160)} (was ${old.ref})`);
  const full = (): string => {
    const stated = `${recordLine(record, 500)} (${byline(record)})`;
    const forbids = record.confirmed ? quoteList(record.forbid ?? [], 6, 60, ', ') : '';
    const paths = detail('Applies to', pathList(record.paths, 4)) + detail('Forbids', forbids);
    if (record.kind !== 'decision') {
      const error = 'error' in record && record.error ? quote(record.error, 200) : '';
      return stated + detail('Cures', error) + detail('Rejected', some(reversed(), 3, '; ')) + paths;
    }
    const rejected = [...reversed(), ...record.alternatives.map((text) => quote(text, 240))];
    return (
      stated +
      detail('Why', quoteIfRecorded(record.why, 500)) +
      detail('Rejected', some(rejected, 5, '; ')) +
      detail('Consequences', quoteIfRecorded(record.consequences, 300)) +
      paths
    );
  };
  return { full, short: () => recordLine(record) };
}

/** Groups files by folder, largest group first, which is shorter than a list of paths. */
function fileList(files: string[], maxItems: number): string {
  const folders = groupBy(files, (file) => file.slice(0, file.lastIndexOf('/') + 1));
  let room = maxItems;
  const groups = [...folders]
    .sort(([a, inA], [b, inB]) => Number(a === '') - Number(b === '') || inB.length - inA.length)
    .flatMap(([folder, all]) => {
      const names = all.slice(0, room).map((file) => file.slice(folder.length));
      room -= names.length;
      return folder && names.length > 1 ? `${folder}{${names.join(',')}}` : names.map((name) => folder + name);
    });
  return (
    groups.map((group) => escapeLine(group, 300)).join(', ') +
    (files.length > maxItems ? ` and ${files.length - maxItems} more` : '')
  );
}

/** `withNext` is false for the handoff whose next steps are already at the top of the briefing. */
export function handoffItem(handoff: Handoff & MemoryRecord, withNext: boolean): Item {
  const branch = handoff.branch ? `, on ${escapeLine(handoff.branch, 80)}` : '';
  const summary = quoteIfRecorded(handoff.summary, 500);
  const how = !handoff.confirmed
    ? ' (written by a model, unconfirmed)'
    : handoff.automatic
      ? ' (recorded automatically)'
      : '';
  const isFromCi = handoff.author === 'github-actions[bot]';
  const opening = `- ${byline(handoff)}${branch}${how}${summary && `: ${summary}`}`;
  const commitLines = () =>
    handoff.commits.map(({ sha, subject }) => `${escapeLine(sha, 12)} ${quote(subject, 100)}`.trim());
  const commits = (maxItems: number): string => some(commitLines().reverse(), maxItems, '; ');
  const checks = (passed: boolean): string => {
    const commands = handoff.checks.filter((check) => check.passed === passed).map(({ command }) => command);
    return quoteList(commands, 3, 120, ', ');
  };
  const failing = (): string => detail('Failed when last run', checks(false));
  return {
    full: () =>
      opening +
      detail('Done', quoteList(handoff.done, 6, 200)) +
      detail('Unconfirmed decisions', isFromCi ? quoteList(handoff.decisions, 6, 80) : '') +
      detail('Proposed, unconfirmed', quoteList(handoff.proposals ?? [], 6, 240)) +
      detail('Next, as of then', withNext ? quoteList(handoff.next, 4, 200) : '') +
      detail('Dead ends', quoteList(handoff.deadEnds, 4, 240)) +
      detail('Commits, newest first', commits(5)) +
      detail('Files', fileList(handoff.files, 12)) +
      failing() +
      detail('Passed when last run', checks(true)),
    short: () =>
      opening +
      (handoff.automatic ? detail('Commits', commits(1)) || detail('Files', pathList(handoff.files, 3)) : '') +
      failing(),
  };
}
