import { existsSync } from 'node:fs';
import { mergeFacts } from '@issueops/extractor';
import { deliver } from '@issueops/record-log';
import { type IssueKey, isUnconfirmed, type SessionFacts } from '@issueops/records';
import { type Outbox, type Session, withLock } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { factsFromGit } from './git-facts';
import { factualVersion, nextHandoff } from './handoff';
import { saveLeftOff } from './left-off';
import { isWork, lastActive, newWork, NO_FACTS } from './new-work';
import { automaticIssue, warnIfUnbacked } from './session-issue';

const LOCK_WAIT_MS = 20_000;
/** Every briefing reads the handoffs that belong to no issue, so only the latest automatic ones are kept. */
const UNFILED_PER_BRANCH = 3;
const UNFILED_IN_ALL = 30;
/** A checkpoint that fails is tried again when later sessions start, this many times in all. */
const CHECKPOINT_TRIES = 3;

function pruneUnfiled(outbox: Outbox): void {
  const kept = new Map<string, string | null>();
  const entries = outbox.ofIssue(null).map(({ entry }) => entry);
  for (const entry of entries.sort((a, b) => b.createdAt.localeCompare(a.createdAt))) {
    if (entry.kind !== 'handoff' || !entry.automatic || kept.has(entry.id)) continue;
    const onBranch = [...kept.values()].filter((branch) => branch === entry.branch).length;
    if (kept.size < UNFILED_IN_ALL && onBranch < UNFILED_PER_BRANCH) kept.set(entry.id, entry.branch);
    else outbox.remove(entry);
  }
}

function workOf(workspace: Workspace, session: Session, died: boolean): ReturnType<typeof newWork> {
  const { work, offset } = newWork(workspace, session);
  const lost = died && session.last_prompt_at && !offset && !existsSync(session.transcript_path ?? '');
  if (lost) {
    const facts = mergeFacts({ ...NO_FACTS, files: session.snapshot?.files ?? [] }, factsFromGit(workspace, session));
    if (isWork(facts)) work.set(session.branch, facts);
  }
  return { work, offset };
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
  // An approved handoff that is still on its way stays approved, and one that is being kept here stays here.
  const waiting = workspace.outbox.find(entry);
  const delivery = waiting && !entry.automatic ? waiting.entry.delivery : entry.delivery;
  workspace.outbox.save({
    entry: { ...entry, delivery },
    unapproved: waiting?.entry.delivery !== 'queued' || waiting.unapproved,
  });
  return issue;
}

/**
 * Saves where the session left off, and a factual handoff for whatever it changed that no handoff holds yet. Safe to run
 * twice, as when the session's own hook and a later session's recovery meet.
 */
export async function endSession(workspace: Workspace, sessionId: string, { died = false } = {}): Promise<void> {
  const { sessions, settings, state } = workspace;
  const issues = await withLock(state, 'handoff', LOCK_WAIT_MS, async () => {
    const session = sessions.get(sessionId);
    if (!session || (died && !session.client)) return [];
    saveLeftOff(workspace, session);
    const { work, offset } = workOf(workspace, session, died);
    const saved: (IssueKey | null)[] = [];
    if (settings.fallbackSummary)
      for (const [branch, facts] of work) saved.push(await saveHandoff(workspace, session, branch, facts));
    // If it was resumed meanwhile, it belongs to its new client.
    sessions.update(sessionId, ({ client }) => ({
      last_processed_offset: offset,
      client: client?.pid === session.client?.pid ? null : client,
      checkpoint_tries: settings.autoCapture === 'off' ? 0 : CHECKPOINT_TRIES,
      snapshot: null,
    }));
    if (saved.includes(null)) pruneUnfiled(workspace.outbox);
    return saved;
  });
  await deliver(workspace, issues);
}
