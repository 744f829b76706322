import {
  clip,
  headline,
  isFromFile,
  isRepositoryWide,
  type IssueKey,
  type MemoryRecord,
  NOT_RECORDED,
  oneLine,
} from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { searchRecords } from '../search/search';
import { addedLines, type FileDiff } from './file-diff';
import type { AppliesTo } from './finding';

/** A record as the model reads it. */
export interface RecordForModel {
  record: MemoryRecord;
  data: object;
}

const MAX_CHARS = 40_000;
const MATCHES_PER_FILE = 10;

function forModel(record: MemoryRecord): RecordForModel {
  const { ref, paths } = record;
  const text = (value: string, max: number): string | undefined =>
    value === NOT_RECORDED ? undefined : clip(oneLine(value), max);
  const details = record.kind === 'decision' && {
    why: text(record.why, 400),
    rejected: record.alternatives.slice(0, 5).map((option) => text(option, 200)),
    consequences: text(record.consequences, 300),
  };
  return { record, data: { ref, says: text(headline(record), 800), ...details, paths: paths.slice(0, 10) } };
}

/**
 * The records to check these files against, as many as fit in a request. A change can break a record without using any
 * of its words, so those that hold for the whole repository fill the room that is left.
 */
export function recordsThatBear(
  workspace: Workspace,
  binding: MemoryRecord[],
  files: FileDiff[],
  { issues, appliesTo }: { issues: IssueKey[]; appliesTo: AppliesTo },
): { rules: RecordForModel[]; leftOut: number } {
  const applying = binding.filter((record) => files.some(({ path }) => appliesTo(record, path))).reverse();
  const byRef = new Map(applying.map((record) => [record.ref, record]));
  const matches = files
    .flatMap((file) => {
      const query = [file.path, ...addedLines(file).map(({ text }) => text)].join('\n');
      return searchRecords(workspace, query, { limit: MATCHES_PER_FILE });
    })
    .sort((a, b) => b.score - a.score);
  const shared = applying.filter(isRepositoryWide);
  const ordered = new Set([
    ...applying.filter(({ issue }) => issues.some((each) => each === issue)),
    ...applying.filter(({ paths }) => paths.length),
    ...shared.filter(({ kind }) => kind === 'directive'),
    ...matches.flatMap(({ record }) => byRef.get(record.ref) ?? []),
    ...shared.filter((record) => !isFromFile(record)),
    ...shared,
  ]);
  let room = MAX_CHARS;
  const rules = [...ordered].map(forModel).filter(({ data }) => (room -= JSON.stringify(data).length) >= 0);
  return { rules, leftOut: ordered.size - rules.length };
}
