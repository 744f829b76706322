import { refreshBriefing, sessionBriefing } from '@issueops/lookup';
import type { Session } from '@issueops/store';
import { namedIssue, openWorkspace } from '@issueops/workspace';
import { type Call, hookDeadline, sessionOf, thisClient, updateSession, workspaceFor } from './call';
import { isFirstTime } from './once';
import type { Reply } from './protocol';

/** Briefs from GitHub, or from the cache if it does not answer in time. */
export async function briefFromGitHub(call: Call, snapshot: Session['snapshot'] = null): Promise<Reply> {
  const { project, advice } = call;
  const workspace = { ...openWorkspace(project), deadline: hookDeadline() };
  const fetchError = await refreshBriefing(workspace);
  // With no issue named, the user may not use issueops here at all, so a lasting error is shown only once.
  if (fetchError && (fetchError.transient || namedIssue(workspace))) project.state.problems.add(fetchError.message);
  else if (fetchError) advice.push(fetchError.message);
  if (!project.checkout.branch && !namedIssue(workspace)) {
    advice.push('HEAD is detached, so no branch names an issue. `issueops use <number>` links one.');
  }

  const briefing = sessionBriefing(workspace, sessionOf(call), { snapshot, fetchError: fetchError?.message });
  const done = !fetchError?.transient;
  updateSession(call, (session) => ({
    ...briefing.change,
    client: thisClient(),
    briefing_done: done,
    failed_briefings: done ? 0 : session.failed_briefings + 1,
    pending_restore: false,
  }));
  const isStart = call.payload.event === 'SessionStart' && call.payload.source !== 'compact';
  return {
    context: briefing.context,
    announcement: isStart && project.settings['briefing.announce'] ? briefing.announcement() : null,
  };
}

/** Briefs from the cache and the snapshot, with no request. */
export function restore(call: Call, session: Session): Reply {
  const { context, change } = sessionBriefing(workspaceFor(call), session, { snapshot: session.snapshot });
  // If the issue changed in mid-turn, the cache may know nothing of the new one, so the next prompt briefs from GitHub.
  const due = change.issue_number !== session.issue_number && { briefing_done: false };
  updateSession(call, () => ({ ...change, ...due, pending_restore: false }));
  return { context };
}

/** Used when the session's state cannot be saved. Without it, every prompt would repeat the briefing. */
export function isFirstBriefing({ project: { checkout }, payload }: Call): boolean {
  return isFirstTime(checkout.root, payload.sessionId, `briefed on ${checkout.branch}`);
}
