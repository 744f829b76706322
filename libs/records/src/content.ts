import { cleanEntry } from './clean-entry';
import type { Amendment, Entry } from './entry';
import { oneLine } from './text';

/** The entry's main text, on one line. */
export function headline(entry: Entry): string {
  switch (entry.kind) {
    case 'decision':
      return oneLine(entry.what);
    case 'handoff':
      return oneLine(entry.summary);
    case 'amendment':
      return oneLine(entry.reason) || `${entry.target.ref} ${entry.status ?? 'linked'}`;
    default:
      return oneLine(entry.text);
  }
}

export const dayOf = ({ undated, createdAt }: Entry): string => (undated ? 'undated' : createdAt.slice(0, 10));

/** A copy that an earlier release stored, and masked less of, still says the same. */
export function sameContent(a: Entry, b: Entry): boolean {
  const keys = [contentKey(a), contentKey(b)];
  if (keys[0] === keys[1]) return true;
  return keys.some((key) => key.includes('[redacted]')) && contentKey(cleanEntry(a)) === contentKey(cleanEntry(b));
}

/** Equal for two entries exactly when their content is the same, ignoring white space. */
export function contentKey(entry: Entry): string {
  return JSON.stringify([entry.kind, fieldsOf(entry)], (_, value: unknown) =>
    typeof value === 'string' ? value.replace(/\s+/g, '') : value,
  );
}

function fieldsOf(entry: Entry): unknown[] {
  switch (entry.kind) {
    case 'decision':
      return [entry.what, entry.why, entry.alternatives, entry.consequences];
    case 'handoff':
      return [
        [entry.summary, entry.branch, entry.automatic],
        [entry.next, entry.done, entry.deadEnds, entry.files, entry.decisions],
        entry.commits.map(({ sha, subject }) => [sha, subject]),
        entry.checks.map(({ command, passed }) => [command, passed]),
        ...(entry.proposals?.length ? [entry.proposals] : []),
      ];
    case 'amendment':
      return [
        entry.target.ref,
        entry.status,
        entry.reason,
        entry.links.map(({ relation, ref }) => [relation, ref]),
        entry.changes,
      ];
    default:
      return [entry.text, entry.error ?? '', entry.priority];
  }
}

/** The record after an edit. */
export function withEdit<T extends Entry>(record: T, { changes, links }: Pick<Amendment, 'changes' | 'links'>): T {
  const added = links.filter(
    (link) => !record.links.some(({ relation, id }) => relation === link.relation && id === link.id),
  );
  return cleanEntry({ ...record, ...changes, links: [...record.links, ...added] });
}
