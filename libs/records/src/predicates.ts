import type { Amendment, Changes, Entry, MemoryRecord } from './entry';

/** A model wrote it at a checkpoint. Unlike a draft, it appears in briefings and searches, marked as unconfirmed. */
export const isUnconfirmed = ({ confirmed, delivery }: Entry): boolean => confirmed === false && delivery !== 'draft';

export const isConfirmed = ({ confirmed, delivery }: Entry): boolean => confirmed !== false && delivery !== 'draft';

/** On GitHub it is a line of a checklist, or the removal of one, and has no block of its own. */
export const isChecklistEntry = (entry: Entry): boolean => isUnconfirmed(entry) && entry.kind !== 'handoff';

/** The note that every view shows beside a record that has `maybeReversedBy`. */
export const SEEMS_REVERSED = 'a later session seems to have reversed this';

/** Unconfirmed records count too. To exclude them, also check `confirmed`. */
export const isInForce = ({ status, delivery }: MemoryRecord): boolean => status === 'active' && delivery !== 'draft';

/** Whether it is of a kind that later work must respect. */
export const isRule = ({ kind }: Pick<Entry, 'kind'>): boolean => kind === 'decision' || kind === 'directive';

/** Whether changes are checked against it. A stale or only proposed record does not count. */
export const isBinding = (record: MemoryRecord): boolean =>
  isRule(record) && isInForce(record) && record.confirmed && !record.stale && !isProposed(record);

/** Whether it came from a file. A source that is a URL is the post of a thread that it was mined from. */
export const isFromFile = ({ source }: Pick<Entry, 'source'>): boolean => Boolean(source && !/^https?:/.test(source));

/** An ADR that nobody has accepted yet. An imported one has the status `active` all the same. */
export const isProposed = ({ source, tags }: Pick<Entry, 'source' | 'tags'>): boolean =>
  Boolean(source) && tags.includes('proposed');

/** Whether it applies to the whole repository, and not only to its issue. */
export const isRepositoryWide = ({ scope, issue }: Entry): boolean => scope === 'cross-issue' || issue === 'repo';

export const isEnding = (entry: Entry): entry is Amendment & { ending: true } =>
  entry.kind === 'amendment' && entry.ending === true;

export const isEdit = (entry: Entry): entry is Amendment & { changes: Changes } =>
  entry.kind === 'amendment' && entry.changes !== undefined;

/** It is written into its target's comment, and has none of its own. */
export const isInPlace = (entry: Entry): boolean => isEnding(entry) || isEdit(entry);

/** The marks that every view shows beside a record that is in force. */
export function marksOf(record: MemoryRecord): string[] {
  const { status, stale, inProgress } = record;
  const marks = [isProposed(record) && 'proposed', stale && `stale: ${stale}`, inProgress && 'in progress'];
  return status === 'active' ? marks.flatMap((mark) => mark || []) : [];
}
