import { mergeFacts } from '@issueops/extractor';
import { deliver } from '@issueops/record-log';
import { type IssueKey, isUnconfirmed, type SessionFacts } from '@issueops/records';
import { type Outbox, type Session, withLock } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { factsFromGit } from './git-facts';
import { factualVersion, nextHandoff } from './handoff';
import { saveLeftOff } from './left-off';
import { isWork, lastActive, newWork, NO_FACTS, transcriptOf } from './new-work';
import { automaticIssue, warnIfUnbacked } from './session-issue';

const LOCK_WAIT_MS = 20_000;
/** Every briefing reads the handoffs that belong to no issue, so only the latest automatic ones are kept. */
const MAX_UNFILED_PER_BRANCH = 3;
const MAX_UNFILED = 30;
/** A checkpoint that fails is tried again when later sessions start, this many times in all. */
const CHECKPOINT_TRIES = 3;

function pruneUnfiled(outbox: Outbox): void {
  const kept = new Map<string, string | null>();
  const entries = outbox.ofIssue(null).map(({ entry }) => entry);
  for (const entry of entries.sort((a, b) => b.createdAt.localeCompare(a.createdAt))) {
    if (entry.kind !== 'handoff' || !entry.automatic || kept.has(entry.id)) continue;
    const onBranch = [...kept.values()].filter((branch) => branch === entry.branch).length;
    if (kept.size < MAX_UNFILED && onBranch < MAX_UNFILED_PER_BRANCH) kept.set(entry.id, entry.branch);
    else outbox.remove(entry);
  }
}

async function saveHandoff(
  workspace: Workspace,
  session: Session,
  branch: string | null,
  facts: SessionFacts,
): Promise<IssueKey | null> {
  const issue = await automaticIssue(workspace, session, branch);
  if (issue === null) warnIfUnbacked(workspace, branch);
  const place = { sessionId: session.session_id, issue, branch };
  const latest = await nextHandoff(workspace, { ...place, facts, automatic: true, at: lastActive(session) });
  if (isUnconfirmed(latest)) workspace.outbox.save({ entry: latest, unapproved: true });
  const entry = isUnconfirmed(latest) ? factualVersion(workspace, latest) : latest;
  // If an earlier version is in the outbox and was approved, its approval and its delivery (queued or local) are kept.
  const waiting = workspace.outbox.find(entry);
  const delivery = waiting && !entry.automatic ? waiting.entry.delivery : entry.delivery;
  const unapproved = waiting?.entry.delivery !== 'queued' || waiting.unapproved;
  workspace.outbox.save({ entry: { ...entry, delivery }, unapproved });
  return issue;
}

interface EndOptions {
  died?: boolean;
  /** The client that ended the session. By default, the one that its state names. */
  clientPid?: number;
}

/**
 * Saves where the session left off, and a factual handoff for the work that is in no handoff yet. Idempotent, because
 * the session's own hook and a later session's recovery may both run it.
 */
export async function endSession(
  workspace: Workspace,
  sessionId: string,
  { died, clientPid }: EndOptions = {},
): Promise<void> {
  const { sessions, settings, state } = workspace;
  const issues = await withLock(state, 'handoff', LOCK_WAIT_MS, async () => {
    const session = sessions.get(sessionId);
    if (!session || (died && !session.client)) return [];
    saveLeftOff(workspace, session);
    const { work, offset } = newWork(workspace, session);
    const isTranscriptLost = died && session.last_prompt_at && !offset && !transcriptOf(session);
    if (isTranscriptLost) {
      const facts = mergeFacts({ ...NO_FACTS, files: session.snapshot?.files ?? [] }, factsFromGit(workspace, session));
      if (isWork(facts)) work.set(session.branch, facts);
    }
    const saved: (IssueKey | null)[] = [];
    if (settings.fallbackSummary)
      for (const [branch, facts] of work) saved.push(await saveHandoff(workspace, session, branch, facts));
    // If it was resumed meanwhile, it belongs to its new client.
    sessions.update(sessionId, ({ client }) => ({
      last_processed_offset: offset,
      client: client?.pid === (clientPid ?? session.client?.pid) ? null : client,
      checkpoint_tries: settings.autoCapture === 'off' ? 0 : CHECKPOINT_TRIES,
      snapshot: null,
    }));
    if (saved.includes(null)) pruneUnfiled(workspace.outbox);
    return saved;
  });
  await deliver(workspace, issues);
}
