import type { IssueView } from '@issueops/recall';
import { adrFiles, adrSummary } from '@issueops/record-log';
import { isFromFile, type MemoryRecord } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';

// ADRs and imports can hold years of decisions. A briefing counts them, and shows only those that bear on the work.

/** Up to this many imported decisions are shown, since a count of them would take nearly as much room. */
const MAX_IMPORTED = 5;

const isImported = (record: MemoryRecord): boolean =>
  isFromFile(record) && record.issue === 'repo' && record.kind === 'decision' && record.status === 'active';

export const withoutArchive = (records: MemoryRecord[]): MemoryRecord[] =>
  records.filter(isImported).length > MAX_IMPORTED ? records.filter((record) => !isImported(record)) : records;

export function adrsInView(workspace: Workspace): IssueView['adrs'] {
  const { places, files } = adrFiles(workspace);
  const summary = adrSummary(workspace);
  return (summary ? summary.total : files.length) ? { places, inForce: summary?.inForce ?? null } : undefined;
}
