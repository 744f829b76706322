import { existsSync } from 'node:fs';
import { mergeFacts } from '@issueops/extractor';
import type { IssueKey, SessionFacts } from '@issueops/records';
import { type Session, withLock } from '@issueops/store';
import { lookUpIssue } from '../fetching/look-up-issue';
import type { Workspace } from '../place/workspace';
import { reindex } from '../reading/reindex';
import { deliver } from '../writing/deliver';
import { factsFromGit } from './git-facts';
import { nextHandoff } from './handoff';
import { isWork, newWork, NO_FACTS } from './new-work';

const LOCK_WAIT_MS = 20_000;
/** Every briefing reads the handoffs that belong to no issue, so only the latest automatic ones are kept. */
const UNFILED_PER_BRANCH = 3;
const UNFILED_IN_ALL = 30;

function pruneUnfiled({ outbox }: Workspace): void {
  const kept: (string | null)[] = [];
  for (const { entry } of outbox.ofIssue(null).reverse()) {
    if (entry.kind !== 'handoff' || !entry.automatic) continue;
    if (kept.length < UNFILED_IN_ALL && kept.filter((branch) => branch === entry.branch).length < UNFILED_PER_BRANCH)
      kept.push(entry.branch);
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
  sessionId: string,
  branch: string | null,
  facts: SessionFacts,
): Promise<IssueKey | null> {
  const current = await lookUpIssue(workspace, undefined, branch);
  const issue = current && !current.guess ? current.key : null;
  const entry = await nextHandoff(workspace, { sessionId, issue, branch, facts, automatic: true });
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
 * Leaves a factual handoff for whatever the session changed that no handoff holds yet. Safe to run twice, as when the
 * session's own hook and a later session's recovery meet.
 */
export async function endSession(workspace: Workspace, sessionId: string, { died = false } = {}): Promise<void> {
  const { sessions, settings, state } = workspace;
  const issues = await withLock(state, 'handoff', LOCK_WAIT_MS, async () => {
    const session = sessions.get(sessionId);
    if (!session || (died && !session.client)) return [];
    const { work, offset } = workOf(workspace, session, died);
    const saved: (IssueKey | null)[] = [];
    if (settings.fallbackSummary)
      for (const [branch, facts] of work) saved.push(await saveHandoff(workspace, sessionId, branch, facts));
    // If it was resumed meanwhile, it belongs to its new client.
    sessions.update(sessionId, ({ client }) => ({
      last_processed_offset: offset,
      client: client?.pid === session.client?.pid ? null : client,
      snapshot: null,
      ready: null,
    }));
    if (saved.includes(null)) pruneUnfiled(workspace);
    return saved;
  });
  if (!issues.length) return;
  await deliver(workspace, issues);
  await reindex(workspace);
}
