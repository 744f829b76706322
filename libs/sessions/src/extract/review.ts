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
import { Mining, type Outbox, type Unsent } from '@issueops/store';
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

/** The issues to offer when filing a draft: the current ones, then those of the other drafts. */
export function likelyIssues(workspace: LocalState, drafts: MemoryRecord[]): number[] {
  const inProgress = workspace.cache.facts().inProgress.map(({ number }) => number);
  const likely = [
    ...candidateIssues(workspace).map(({ key }) => key),
    ...inProgress,
    ...drafts.map(({ issue }) => issue),
  ];
  return [...new Set(likely)].filter((key) => typeof key === 'number').slice(0, 9);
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

/** Like `editDraft`, with a function that takes the change back and returns the record as it then is. */
export function editUndoably(
  workspace: Workspace,
  draft: MemoryRecord,
  change: DraftChange,
): { edited: MemoryRecord; undo: () => MemoryRecord } {
  const { outbox } = workspace;
  const discardedCopy: Entry = { ...draft, delivery: 'draft' };
  const before = [outbox.find(draft), outbox.find(discardedCopy)].filter((item) => item !== null);
  const deletions = (): Unsent[] =>
    outbox
      .ofIssue(draft.issue)
      .filter(({ entry }) => entry.kind === 'amendment' && entry.target.id === draft.id && isChecklistEntry(entry));
  const edited = editDraft(workspace, draft, change);
  const queued = deletions().length;

  const undo = (): MemoryRecord => {
    const unsent = deletions().filter(({ attempted }) => !attempted);
    // A draft is edited back. So is an unconfirmed record whose checklist line a sync has deleted meanwhile.
    if (!isChecklistEntry(draft) || unsent.length < queued)
      return editDraft(workspace, edited, Object.fromEntries(Object.entries(draft).filter(([key]) => key in change)));
    requireUnchanged(workspace, [edited]);
    for (const { entry } of unsent) outbox.remove(entry);
    outbox.remove(discardedCopy);
    for (const item of before) outbox.save(item);
    outbox.remove(edited);
    return draft;
  };
  return { edited, undo };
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
