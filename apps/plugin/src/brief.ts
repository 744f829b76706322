import { sessionBriefing } from '@issueops/lookup';
import { readRevision, type Session } from '@issueops/store';
import { namedIssue } from '@issueops/workspace';
import { type Call, loadOnline, sessionOf, thisClient, updateSession, workspaceFor } from './call';
import { isFirstTime } from './once';
import type { Reply } from './protocol';
import { basisOf } from './ready-briefing';

/** Counted from the start of the process, and leaving time to word the briefing. */
const DEADLINE_MS = 1850;

export const hookDeadline = (): number => Date.now() - process.uptime() * 1000 + DEADLINE_MS;

/** Briefs from GitHub, or from the cache if it does not answer in time. */
export async function briefFromGitHub(call: Call, snapshot: Session['snapshot'] = null): Promise<Reply> {
  const { project, advice } = call;
  const online = loadOnline(call);
  const workspace = { ...online.openWorkspace(project), deadline: hookDeadline() };
  const unrefreshed = await online.refreshBriefing(workspace);
  // Where no issue is named, the user may not use issueops here at all.
  if (unrefreshed && (unrefreshed.transient || namedIssue(workspace))) project.state.problems.add(unrefreshed.message);
  else if (unrefreshed) advice.push(unrefreshed.message);
  if (!project.checkout.branch && !namedIssue(workspace)) {
    advice.push('HEAD is detached, so no branch names an issue. `issueops use <number>` links one.');
  }

  const revision = readRevision(project.state);
  const told = sessionBriefing(workspace, sessionOf(call), { snapshot, unrefreshed: unrefreshed?.message });
  const done = !unrefreshed?.transient;
  updateSession(call, (session) => ({
    ...told.change,
    revision,
    client: thisClient(),
    briefing_done: done,
    failed_briefings: done ? 0 : session.failed_briefings + 1,
    pending_restore: false,
  }));
  const isStart = call.payload.event === 'SessionStart' && call.payload.source !== 'compact';
  return {
    context: told.context,
    announcement: isStart && project.settings['briefing.announce'] ? told.announcement() : null,
  };
}

/** Briefs from the cache and the snapshot, with no request. `pending` is for a compaction that is still to come. */
export function restore(call: Call, session: Session, { pending = false } = {}): Reply {
  const revision = readRevision(call.project.state);
  const basis = basisOf(call.project);
  const told = sessionBriefing(workspaceFor(call), session, { snapshot: session.snapshot });
  // The cache may know nothing of an issue that was taken up in mid-turn, so its briefing stays owed.
  const owed = told.change.issue_number !== session.issue_number && { briefing_done: false };
  updateSession(call, () => ({
    ...told.change,
    ...owed,
    revision,
    pending_restore: pending,
    ready: { context: told.context, basis },
  }));
  return { context: told.context };
}

/** Stands in for the session's state where that cannot be saved. Otherwise every prompt would bring the briefing again. */
export function isFirstBriefing({ project: { checkout }, payload }: Call): boolean {
  return isFirstTime(checkout.root, payload.sessionId, `briefed on ${checkout.branch}`);
}
