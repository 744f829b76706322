import type { MemoryRecord } from '@issueops/records';

const priority = (record: MemoryRecord): number =>
  ('priority' in record ? record.priority : undefined) ?? Number.MAX_SAFE_INTEGER;

/** The same list with its tasks in order of urgency. Other records keep their places. */
export function tasksByPriority(records: MemoryRecord[]): MemoryRecord[] {
  const tasks = records.filter(({ kind }) => kind === 'task').sort((a, b) => priority(a) - priority(b));
  let next = 0;
  return records.map((record) => (record.kind === 'task' ? (tasks[next++] ?? record) : record));
}
