import { randomUUID } from 'node:crypto';
import { mergeFacts } from '@issueops/extractor';
import {
  addRecords,
  asRecord,
  confirmedEntry,
  deliveryFor,
  destinationOf,
  issueRecords,
  lookUpRecord,
  maskedIn,
  type Outcome,
  type PendingWrite,
  pendingWrite,
  planRecords,
  sessionIdOf,
  storedEntryOf,
  updateMemory,
  withMasked,
} from '@issueops/record-log';
import { isChecklistEntry, type IssueKey, isUnconfirmed, type MemoryRecord } from '@issueops/records';
import { newSession } from '@issueops/store';
import { currentIssue, UsageError, type Workspace, writableIssue } from '@issueops/workspace';
import { nextHandoff } from '../handoff/handoff';
import { newWork, NO_FACTS } from '../handoff/new-work';

export interface CaptureOptions {
  issue?: IssueKey;
  /** Also write the handoff and update memory. */
  close?: boolean;
  dryRun?: boolean;
}

export interface Captured {
  /** Null if the records stay with the branch. */
  issue: IssueKey | null;
  outcomes: Outcome[];
}

export type CapturedRecord = Pick<MemoryRecord, 'ref' | 'kind' | 'delivery' | 'confirmed' | 'url'> &
  Omit<Outcome, 'record'>;

/** What Claude is told about each record. */
export function capturedRecord({ outcome, message, record, masked }: Outcome): CapturedRecord {
  const { ref, kind, delivery, confirmed, url } = record;
  return { ref, kind, outcome, delivery, confirmed, url, message, ...(masked && { masked }) };
}

async function approveDraft(workspace: Workspace, ref: string, fallback: IssueKey | null): Promise<PendingWrite[]> {
  const record = await lookUpRecord(workspace, ref, fallback ?? undefined);
  const from = isChecklistEntry(record) ? storedEntryOf(workspace, record) : workspace.outbox.find(record)?.entry;
  if (!from || (from.delivery !== 'draft' && !isUnconfirmed(from))) return [];
  if (from.kind === 'handoff' || from.kind === 'amendment')
    throw new UsageError(`${ref} is a ${from.kind}. \`issueops publish ${ref}\` approves it.`);
  const issue = from.issue ?? fallback;
  const branch = issue === null ? (from.branch ?? workspace.checkout.branch) : undefined;
  return [{ entry: { ...confirmedEntry(from), issue, branch, delivery: deliveryFor(workspace, issue) }, from }];
}

/** Records the decisions, notes and drafts that the user approved, and with `close` the session's handoff too. */
export async function capture(workspace: Workspace, json: string, options: CaptureOptions): Promise<Captured> {
  const { close, dryRun } = options;
  const { sessions, outbox, checkout } = workspace;
  const input = (await import('./capture-input')).parseCaptureInput(json);
  if (input.handoff && !close)
    throw new UsageError('Nothing was recorded: the input has a handoff. Add --close to write it, or leave it out.');
  const issue = await destinationOf(workspace, options.issue ?? input.issue, options);
  const sessionId = sessionIdOf(workspace.env) ?? (close ? randomUUID() : undefined);
  const session = sessionId ? (sessions.get(sessionId) ?? newSession(sessionId)) : null;
  const recordsOf = (key: IssueKey | null): ReturnType<typeof issueRecords> => issueRecords(workspace, key);

  // If the skill runs twice in a session, it phrases the same decision differently, so repeats are found by slug.
  const repeated: Outcome[] = [];
  const writes: PendingWrite[] = [];
  const own = recordsOf(issue).filter(
    (record) => sessionId && record.sessionId === sessionId && record.confirmed && !record.conflictsWith,
  );
  for (const fields of [...input.decisions, ...input.notes]) {
    const record = 'slug' in fields && !fields.supersedes.length && own.find(({ slug }) => slug === fields.slug);
    if (record)
      repeated.push({ outcome: 'skipped', record, message: `${record.ref} was already captured in this session.` });
    else writes.push(await pendingWrite(workspace, { issue, sessionId, branch: checkout.branch }, fields));
  }
  for (const ref of input.drafts) writes.push(...(await approveDraft(workspace, ref, issue)));

  if (!close || !session)
    return { issue, outcomes: [...repeated, ...(await addRecords(workspace, writes, { dryRun })).outcomes] };

  // Work on another issue's branch is left for `endSession`, which files it under that issue.
  const { work, offset } = newWork(workspace, { ...session, branch: checkout.branch });
  const isOurs = (branch: string | null): boolean => {
    const other = branch === checkout.branch ? null : currentIssue(workspace, undefined, branch);
    return (writableIssue(other, { approved: true }) ?? issue) === issue;
  };
  const ours = [...work].filter(([branch]) => isOurs(branch));
  const handoff = await nextHandoff(workspace, {
    sessionId: session.session_id,
    issue,
    branch: checkout.branch,
    facts: ours.reduce((all, [, facts]) => mergeFacts(all, facts), NO_FACTS),
    written: input.handoff,
    decisions: planRecords(workspace, writes, recordsOf).flatMap(({ save }) =>
      save?.kind === 'decision' && save.issue === issue ? save.slug : [],
    ),
  });
  // This handoff replaces the unconfirmed one that a model wrote.
  if (!dryRun) outbox.remove({ ...handoff, confirmed: false });
  const { outcomes, records } = await addRecords(workspace, writes, { dryRun, alongside: [handoff] });
  if (!dryRun) {
    if (ours.length === work.size) sessions.update(session.session_id, () => ({ last_processed_offset: offset }));
    updateMemory(workspace);
  }
  const record = records.find(({ id }) => id === handoff.id) ?? asRecord(handoff);
  const message = outbox.find(handoff)?.problem ?? null;
  const masked = maskedIn(input.handoff ?? {}, workspace.secrets);
  const closed = withMasked({ outcome: 'recorded', record, message }, masked, 'and close the session again');
  return { issue, outcomes: [...repeated, ...outcomes, closed] };
}
