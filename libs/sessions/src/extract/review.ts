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

export type DraftChange = Partial<DecisionFields & { issue: IssueKey; text: string }>;

/** Oldest first. */
export function waitingDrafts(outbox: Outbox, issue?: IssueKey): MemoryRecord[] {
  return fold(outbox.drafts().map(({ entry }) => entry)).filter((draft) => !issue || draft.issue === issue);
}

/** The drafts, and the unconfirmed records in force, each with its evidence if it was mined here. Oldest first. */
export function awaitingReview(workspace: Log, issue?: IssueKey): MemoryRecord[] {
  const mining = new Mining(workspace.state);
  const unconfirmed = allRecords(workspace)
    .filter((record) => isChecklistEntry(record) && record.status === 'active' && (!issue || record.issue === issue))
    .map((record) => ({ ...record, evidence: mining.evidenceOf(record.id) }));
  const drafts = waitingDrafts(workspace.outbox, issue);
  return [...drafts, ...unconfirmed].sort((a, b) => a.createdAt.localeCompare(b.createdAt));
}

/** The issues to offer for a draft that has none. */
export function likelyIssues(workspace: LocalState): IssueKey[] {
  const inProgress = workspace.cache.facts().inProgress.map(({ number }) => number);
  const likely = [...candidateIssues(workspace).map(({ key }) => key), ...inProgress].slice(0, 6);
  return [...new Set<IssueKey>([...likely, 'repo'])];
}

function entryOf(workspace: Pick<Workspace, 'outbox' | 'state'>, draft: MemoryRecord): Entry {
  if (isChecklistEntry(draft)) return storedEntryOf(workspace, draft);
  const item = workspace.outbox.find(draft);
  if (!item || item.discarded) throw new UsageError(`${draft.ref} is no longer a draft.`);
  return item.entry;
}

/** Saves the change at once, so that it survives an interrupted review. An unconfirmed record becomes a draft. */
export function editDraft(workspace: Workspace, draft: MemoryRecord, change: DraftChange): MemoryRecord {
  if (change.slug !== undefined) requireSlug(workspace, change.slug);
  let entry = cleanAndValidate(workspace.secrets, { ...entryOf(workspace, draft), ...change });
  if (isChecklistEntry(draft)) {
    discardUnconfirmed(workspace, draft);
    entry = { ...confirmedEntry(entry), id: derivedId('edited', draft.id), delivery: 'draft' };
  }
  new Mining(workspace.state).markEdited(entry.id);
  workspace.outbox.save({ entry });
  return fold([entry])[0] ?? draft;
}

/** Approves the draft as it was shown. An extraction in the background may have reworded it since. */
export async function approveDraft(workspace: Workspace, draft: MemoryRecord): Promise<Outcome[]> {
  const entry = entryOf(workspace, draft);
  if (!sameContent(entry, draft)) throw new UsageError(`${draft.ref} was reworded just now. Read it again.`);
  return publishEntries(workspace, [entry], {});
}
