import {
  allRecords,
  cleanAndValidate,
  confirmedEntry,
  type DecisionFields,
  discardUnconfirmed,
  type Outcome,
  publishEntries,
  requireSlug,
  storedEntryOf,
} from '@issueops/record-log';
import {
  derivedId,
  type Entry,
  fold,
  isChecklistEntry,
  type IssueKey,
  type MemoryRecord,
  sameContent,
} from '@issueops/records';
import { Mining, type Outbox } from '@issueops/store';
import { candidateIssues, type LocalState, type Log, UsageError, type Workspace } from '@issueops/workspace';
import { versionOf } from './review-answers';
import { bestFirst } from './review-order';

export type DraftChange = Partial<DecisionFields & { issue: IssueKey | null; text: string }>;

/** Oldest first. */
export function waitingDrafts(outbox: Outbox, issue?: IssueKey): MemoryRecord[] {
  return fold(outbox.drafts().map(({ entry }) => entry)).filter((draft) => !issue || draft.issue === issue);
}

/** The drafts, and the unconfirmed records in force, each with its evidence if it was mined here. Best first. */
export function awaitingReview(workspace: Log, issue?: IssueKey): MemoryRecord[] {
  const mining = new Mining(workspace.state);
  const unconfirmed = allRecords(workspace)
    .filter((record) => isChecklistEntry(record) && record.status === 'active' && (!issue || record.issue === issue))
    .map((record) => ({ ...record, evidence: mining.evidenceOf(record.id) }));
  const drafts = waitingDrafts(workspace.outbox, issue);
  return bestFirst([...drafts, ...unconfirmed]);
}

/** The issues to offer for a draft that has none. */
export function likelyIssues(workspace: LocalState): number[] {
  const inProgress = workspace.cache.facts().inProgress.map(({ number }) => number);
  const likely = [...candidateIssues(workspace).map(({ key }) => key), ...inProgress];
  return [...new Set(likely)].filter((key) => key !== 'repo').slice(0, 6);
}

const reworded = ({ ref }: MemoryRecord): Error => new UsageError(`${ref} was reworded just now. Read it again.`);

function entryOf(workspace: Pick<Workspace, 'outbox' | 'state'>, draft: MemoryRecord): Entry {
  if (isChecklistEntry(draft)) return storedEntryOf(workspace, draft);
  const item = workspace.outbox.find(draft);
  if (!item || item.discarded) throw new UsageError(`${draft.ref} is no longer a draft.`);
  return item.entry;
}

/** Saves the change at once, so that it survives an interrupted review. An unconfirmed record becomes a draft. */
export function editDraft(workspace: Workspace, draft: MemoryRecord, change: DraftChange): MemoryRecord {
  if (change.slug !== undefined) requireSlug(workspace, change.slug);
  const stored = entryOf(workspace, draft);
  if (!sameContent(stored, draft)) throw reworded(draft);
  let entry = cleanAndValidate(workspace.secrets, { ...stored, ...change });
  if (isChecklistEntry(draft)) {
    discardUnconfirmed(workspace, draft);
    entry = { ...confirmedEntry(entry), id: derivedId('edited', draft.id), delivery: 'draft' };
  }
  new Mining(workspace.state).markEdited(entry.id);
  workspace.outbox.save({ entry });
  return fold([entry])[0] ?? draft;
}

/** Throws unless each still waits as it was shown. An extraction in the background may have reworded one since. */
export function requireUnchanged(workspace: Log, drafts: MemoryRecord[]): void {
  const waiting = new Map(awaitingReview(workspace).map((draft) => [draft.id, draft]));
  for (const draft of drafts) {
    const current = waiting.get(draft.id);
    if (!current) throw new UsageError(`${draft.ref} is no longer a draft.`);
    if (versionOf(current) !== versionOf(draft)) throw reworded(draft);
  }
}

/** Approves the drafts as they were shown, and sends them in one delivery. */
export async function approveDrafts(
  workspace: Workspace,
  drafts: MemoryRecord[],
  { dryRun = false } = {},
): Promise<Outcome[]> {
  if (!drafts.length) return [];
  requireUnchanged(workspace, drafts);
  const entries = drafts.map((draft) => entryOf(workspace, draft));
  return publishEntries(workspace, entries, { dryRun });
}
