import { isBinding, type MemoryRecord } from '@issueops/records';
import { type Index, type Rows, valuesOf } from './saved-index';

/** What one record forbids. Every edit reads all of these, so the record itself is kept under a key of its own. */
export interface Forbidden {
  ref: string;
  texts: string[];
}

export function addForbidden(rows: Rows, records: MemoryRecord[]): void {
  for (const record of records) {
    if (!record.forbid || !isBinding(record)) continue;
    rows.add('forbidden', record.issue, { ref: record.ref, texts: record.forbid } satisfies Forbidden);
    rows.add(`forbidding ${record.ref}`, record.issue, record);
  }
}

export const forbiddenIn = (index: Index): Forbidden[] => valuesOf(index, 'forbidden');

export const recordsForbidding = (index: Index, { ref }: Forbidden): MemoryRecord[] =>
  valuesOf(index, `forbidding ${ref}`);
