import { join } from 'node:path';
import { bearingOn, MIN_STRENGTH, taskIn } from '@issueops/recall';
import {
  adrFiles,
  areAdrsIndexed,
  logVersion,
  mayCoverFiles,
  readLogIndex,
  recordsByRef,
  searchIndex,
} from '@issueops/record-log';
import {
  derivedId,
  isEntry,
  isInForce,
  isProposed,
  isRepositoryWide,
  type IssueKey,
  type MemoryRecord,
} from '@issueops/records';
import { fingerprint, type Json } from '@issueops/store';
import { refreshBranchFiles, type Workspace } from '@issueops/workspace';
import { entriesFor } from '../auto-recall/recall-for-file';

/** What a piece of work is about. */
export interface Subject {
  /** Each is looked up by itself, so that a long body does not drown its title. */
  texts: string[];
  files: string[];
}

const MAX_BY_TEXT = 10;
const MAX_BY_FILE = 10;
/** More than `MAX_BY_FILE`, since the issue's own records are dropped from those that cover the files. */
const MAX_CANDIDATES = 30;

const isSaved = (value: Json): value is Json & { stamp: string; records: MemoryRecord[] } =>
  typeof value.stamp === 'string' && Array.isArray(value.records) && value.records.every(isEntry);

/**
 * Whether it can matter to other work. An issue's own tasks, blockers and observations do not, nor a branch's records.
 */
const isLasting = (record: MemoryRecord): boolean =>
  isInForce(record) &&
  !isProposed(record) &&
  record.kind !== 'handoff' &&
  (isRepositoryWide(record) ||
    (!(record.issue === null && record.branch) && !['task', 'blocker', 'observation'].includes(record.kind)));

function lookUp(
  workspace: Workspace,
  { texts, files }: Subject,
  isOfOtherIssue: (record: MemoryRecord) => boolean,
): MemoryRecord[] | null {
  const isWanted = (record: MemoryRecord): boolean => isLasting(record) && isOfOtherIssue(record);
  const once = (records: MemoryRecord[]): MemoryRecord[] => [
    ...new Map(records.map((record) => [record.ref, record])).values(),
  ];
  const wanted = { minStrength: MIN_STRENGTH.briefing, limit: MAX_BY_TEXT, isWanted };
  const matching = searchIndex(workspace, (index) =>
    texts.flatMap((text) => bearingOn(index, taskIn(text), wanted, Date.now())),
  );
  const entries = readLogIndex(workspace, (index) =>
    files.flatMap((file) => entriesFor(index, workspace, join(workspace.checkout.root, file))),
  );
  if (!matching || !entries) return null;
  const covering = recordsByRef(workspace, [...new Set(entries.map(({ ref }) => ref))].slice(0, MAX_CANDIDATES));
  return once([...once(matching).slice(0, MAX_BY_TEXT), ...covering.filter(isWanted).slice(0, MAX_BY_FILE)]);
}

/**
 * The ADRs and the records of other issues that bear on the work. Null if there was no time to index them. A compaction and every
 * subagent ask the same again, so the answer is cached until the log, the ADRs or the subject change.
 */
export function relevantRecords(
  workspace: Workspace,
  subject: Subject,
  near: IssueKey[],
  isOfOtherIssue: (record: MemoryRecord) => boolean,
): MemoryRecord[] | null {
  const { state, checkout, repository } = workspace;
  const name = `cache/relevant-${derivedId(checkout.root)}.json`;
  const adrs = areAdrsIndexed(workspace) && adrFiles(workspace).stamp;
  const asked = fingerprint(JSON.stringify([repository, checkout.branch, near, subject, adrs]));
  const stamp = `${logVersion(workspace)} ${asked}`;
  const saved = state.readCache(name, isSaved);
  if (saved?.stamp === stamp) return saved.records;
  const records = lookUp(workspace, subject, isOfOtherIssue);
  if (records) state.writeCache(name, { stamp, records });
  return records;
}

/** Has git list the branch's files for the briefings that follow, if any record could cover one. */
export function noteBranchFiles(workspace: Workspace): void {
  if (readLogIndex(workspace, mayCoverFiles)) refreshBranchFiles(workspace);
}
