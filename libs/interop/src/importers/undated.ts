import type { MemoryRecord } from '@issueops/records';

/** When the record's file or comment was written, in epoch milliseconds. */
export type StoredAt = (record: MemoryRecord) => number | undefined;

const MAX_IMPORT_MS = 120_000;

function hasTimeOfImport(record: MemoryRecord, storedAt: StoredAt): boolean {
  const { source = '', createdAt } = record;
  const name = source.split(/[\\/]/).at(-1) ?? '';
  // An ADR states a day and no time. Only our own export has one, and its files are named after that day.
  if (/\.(?:mdx?|markdown|txt|rst|adoc)$/i.test(name))
    return !createdAt.endsWith('T00:00:00.000Z') && !name.startsWith(createdAt.slice(0, 10));
  // JSON may state any time, so one counts as the clock's only if the record was stored at that time.
  return (
    Date.parse(createdAt) % 1000 !== 0 && Math.abs((storedAt(record) ?? 0) - Date.parse(createdAt)) < MAX_IMPORT_MS
  );
}

/**
 * The records that were given the time of their import, because their file had no date. Nothing stored says so, so it
 * is inferred. One import gives them all the same time, so evidence about one of them holds for the others.
 */
export function undatedAmong<T extends MemoryRecord>(records: T[], storedAt: StoredAt): Set<T> {
  const imported = records.filter(({ source }) => source);
  const times = new Set(imported.filter((each) => hasTimeOfImport(each, storedAt)).map(({ createdAt }) => createdAt));
  return new Set(imported.filter(({ createdAt }) => times.has(createdAt)));
}
