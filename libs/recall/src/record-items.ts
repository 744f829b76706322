import { type Handoff, headline, type MemoryRecord, NOT_RECORDED, SEEMS_REVERSED } from '@issueops/records';
import type { Item } from './budget';
import { inert, quote, some } from './quote';

const byline = ({ author, createdAt }: MemoryRecord): string =>
  `${createdAt.slice(0, 10)}${author ? `, ${author}` : ''}`;
const detail = (label: string, text: string): string => (text ? `\n  ${label}: ${text}` : '');
const spoken = (text: string, max: number): string => (text && text !== NOT_RECORDED ? quote(text, max) : '');
const quoted = (texts: string[], most: number, max: number): string =>
  some(
    texts.map((text) => quote(text, max)),
    most,
    '; ',
  );
export const pathList = (paths: string[], most: number): string =>
  some(
    paths.map((path) => inert(path, 120)),
    most,
  );

/** A record's ref, with all that must be known before it is believed. */
export function label(record: MemoryRecord): string {
  const marks = [
    record.kind !== 'decision' && record.kind,
    'priority' in record && record.priority && `priority ${record.priority}`,
    !record.confirmed && 'unconfirmed',
    record.maybeReversedBy && `${SEEMS_REVERSED}: ${record.maybeReversedBy.ref}`,
  ].filter(Boolean);
  return marks.length ? `${record.ref} (${marks.join(', ')})` : record.ref;
}

export function recordLine(record: MemoryRecord, max = 160): string {
  return `- ${label(record)}: ${quote(headline(record), max)}`;
}

/** A decision or a note. `replaced` are the records that it superseded, which show only as rejected. */
export function recordItem(record: MemoryRecord, replaced: MemoryRecord[] = []): Item {
  const reversed = (): string[] => replaced.map((old) => `${quote(headline(old), 160)} (was ${old.ref})`);
  const full = (): string => {
    const stated = `${recordLine(record, 500)} (${byline(record)})`;
    const paths = detail('Applies to', pathList(record.paths, 4));
    if (record.kind !== 'decision') {
      const error = 'error' in record && record.error ? quote(record.error, 200) : '';
      return stated + detail('Cures', error) + detail('Rejected', some(reversed(), 3, '; ')) + paths;
    }
    const rejected = [...reversed(), ...record.alternatives.map((text) => quote(text, 240))];
    return (
      stated +
      detail('Why', spoken(record.why, 500)) +
      detail('Rejected', some(rejected, 5, '; ')) +
      detail('Consequences', spoken(record.consequences, 300)) +
      paths
    );
  };
  return { full, short: () => recordLine(record) };
}

/** Files by folder, the fullest folder first, which shows where the work lay in less room than a list of paths. */
function fileList(files: string[], most: number): string {
  const folders = new Map<string, string[]>();
  for (const file of files) {
    const folder = file.slice(0, file.lastIndexOf('/') + 1);
    folders.set(folder, [...(folders.get(folder) ?? []), file.slice(folder.length)]);
  }
  let room = most;
  const groups = [...folders]
    .sort(([a, inA], [b, inB]) => Number(a === '') - Number(b === '') || inB.length - inA.length)
    .flatMap(([folder, all]) => {
      const names = all.slice(0, room);
      room -= names.length;
      return folder && names.length > 1 ? `${folder}{${names.join(',')}}` : names.map((name) => folder + name);
    });
  return (
    groups.map((group) => inert(group, 300)).join(', ') +
    (files.length > most ? ` and ${files.length - most} more` : '')
  );
}

/** `withNext` is off for the handoff whose next steps head the briefing. */
export function handoffItem(handoff: Handoff & MemoryRecord, withNext: boolean): Item {
  const branch = handoff.branch ? `, on ${inert(handoff.branch, 80)}` : '';
  const summary = spoken(handoff.summary, 500);
  const how = !handoff.confirmed
    ? ' (written by a model, unconfirmed)'
    : handoff.automatic
      ? ' (recorded automatically)'
      : '';
  const opening = `- ${byline(handoff)}${branch}${how}${summary && `: ${summary}`}`;
  const commits = (most: number): string =>
    some(
      handoff.commits.map(({ sha, subject }) => `${inert(sha, 12)} ${quote(subject, 100)}`.trim()).reverse(),
      most,
      '; ',
    );
  const checks = (passed: boolean): string =>
    some(
      handoff.checks.filter((check) => check.passed === passed).map((check) => quote(check.command, 120)),
      3,
    );
  const failing = (): string => detail('Failed when last run', checks(false));
  return {
    full: () =>
      opening +
      detail('Done', quoted(handoff.done, 6, 200)) +
      detail(
        'Unconfirmed decisions',
        handoff.author === 'github-actions[bot]' ? quoted(handoff.decisions, 6, 80) : '',
      ) +
      detail('Proposed, unconfirmed', quoted(handoff.proposals ?? [], 6, 240)) +
      detail('Next, as of then', withNext ? quoted(handoff.next, 4, 200) : '') +
      detail('Dead ends', quoted(handoff.deadEnds, 4, 240)) +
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
