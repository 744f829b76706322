import { sessionBriefing, subagentReminder } from '@issueops/lookup';
import { Mentions, type Session } from '@issueops/store';
import { cachedWorkspace } from '@issueops/workspace';
import { type Call, orReport, sessionOf, startBackground, updateSession, workspaceFor } from '../call';
import { refreshAdrs } from '../current-adrs';
import type { Reply } from '../protocol';
import { knowsRules, withRules } from './tell-rules';

const FOR_THE_SUMMARISER =
  'In the summary, keep each decision made in this conversation with its reason and the options that were rejected, ' +
  "the user's standing instructions, and the next step.";

/** Saves what a compaction removes from the conversation, and starts its checkpoint. */
async function noteCompaction(call: Call): Promise<void> {
  const { project, payload } = call;
  // Saved first, so that the briefing is restored even if the transcript cannot be read.
  updateSession(call, ({ compact_count }) => ({
    pending_restore: true,
    compact_count: compact_count + 1,
    snapshot: null,
  }));
  const { takeSnapshot } = await import('../work');
  const snapshot = await orReport(call, () => takeSnapshot(workspaceFor(call), payload.transcript));
  updateSession(call, () => ({ snapshot }));
  if (project.settings.autoCapture !== 'off') startBackground(call, 'checkpoint');
}

/** Runs only for an automatic compaction. After `/compact` the client would show the user a line for this hook. */
export async function preCompact(call: Call): Promise<Reply> {
  if (!call.payload.agentId) await noteCompaction(call);
  return { text: FOR_THE_SUMMARISER };
}

/** Briefs from the cache and the snapshot, with no request. */
export function restore(call: Call, session: Session): Reply {
  const { context, change } = sessionBriefing(workspaceFor(call), session, { snapshot: session.snapshot });
  // If the issue changed in mid-turn, the cache may know nothing of the new one, so the next prompt briefs from GitHub.
  const due = change.issue_number !== session.issue_number && { briefing_done: false };
  updateSession(call, () => ({ ...change, ...due, pending_restore: false }));
  return { context };
}

/** The hook is not told a subagent's task. In a session that files issues, that may be the task. */
export async function subagentStart(call: Call): Promise<Reply> {
  await refreshAdrs(call);
  const context = subagentReminder(workspaceFor(call));
  return { context: knowsRules(call, null) ? await withRules(call, context) : context };
}

/** SessionStart after a compaction. */
export async function afterCompaction(call: Call): Promise<Reply> {
  const { sessionId, agentId } = call.payload;
  // In mid-turn the filing may go on with no prompt to bring the rules back.
  const needsRules = knowsRules(call, agentId) && (agentId !== null || sessionOf(call).pending_restore);
  new Mentions(call.project.state, sessionId, agentId).forget();
  const reply = await briefAgain(call);
  return needsRules ? { ...reply, context: await withRules(call, reply.context) } : reply;
}

async function briefAgain(call: Call): Promise<Reply> {
  // A subagent's own compaction: it gets its reminder back, and the main session's state stays as it is.
  if (call.payload.agentId) return subagentStart(call);
  const hasCache = cachedWorkspace(call.project) !== null;
  // After `/compact` no hook has run yet, and the transcript still holds what was removed.
  if (!sessionOf(call).pending_restore) await noteCompaction(call);
  const session = sessionOf(call);
  // With no cache at all, as in a folder that cannot be written, only GitHub has the decisions.
  if (!hasCache) return (await import('../session-start')).briefFromGitHub(call, session.snapshot);
  await refreshAdrs(call);
  const reply = restore(call, session);
  if (!sessionOf(call).revision) startBackground(call, 'sync');
  return reply;
}
