import { groupBy, isInForce, type MemoryRecord, oldestFirst } from '@issueops/records';
import { type Index, type Rows, valuesOf } from './saved-index';

/** The records that belong in Claude's memory: the most important of them, which come last, and how many there are in all. */
export interface Escalated {
  records: MemoryRecord[];
  total: number;
}

/** Every write reads and compares one file for each, so their number must not grow with the log. */
export const MAX_ESCALATED = 200;

const isEscalated = (record: MemoryRecord): boolean =>
  isInForce(record) &&
  record.confirmed &&
  record.scope === 'cross-issue' &&
  record.kind !== 'handoff' &&
  !record.issueClosed;

const directivesLast = (records: MemoryRecord[]): MemoryRecord[] =>
  oldestFirst(records).sort((a, b) => Number(a.kind === 'directive') - Number(b.kind === 'directive'));

export function escalatedAmong(all: MemoryRecord[]): Escalated {
  const records = directivesLast(all.filter(isEscalated));
  return { records: records.slice(-MAX_ESCALATED), total: records.length };
}

/** It keeps twice as many as are needed, since some will end before the base is next built. */
export function addEscalated(rows: Rows, all: MemoryRecord[]): void {
  const records = directivesLast(all.filter(isEscalated));
  for (const record of records.slice(-2 * MAX_ESCALATED)) rows.add('escalated', record.issue, record);
  for (const [issue, { length }] of groupBy(records, (record) => record.issue))
    rows.add('escalated count', issue, length);
}

export const escalatedIn = (index: Index): Escalated => ({
  records: escalatedAmong(valuesOf(index, 'escalated')).records,
  total: valuesOf<number>(index, 'escalated count').reduce((sum, count) => sum + count, 0),
});
