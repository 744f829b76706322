// The bundle for the start of a session, and for any other briefing that asks GitHub.
import { noteBranchFiles, sessionBriefing, sharedRefresh } from '@issueops/lookup';
import { interruptedSessions } from '@issueops/sessions';
import type { Session } from '@issueops/store';
import { namedIssue, openWorkspace, type Project } from '@issueops/workspace';
import {
  type Call,
  hookDeadline,
  orReport,
  sessionOf,
  startBackground,
  thisClient,
  updateSession,
  workspaceFor,
} from './call';
import { refreshAdrs } from './current-adrs';
import { greet } from './first-session';
import { offerCommand } from './offer-command';
import { isFirstBriefing } from './once';
import type { Payload, Reply } from './protocol';
import { runHandler } from './run-handler';

async function saveInterrupted(call: Call): Promise<void> {
  for (const session of interruptedSessions(call.project, call.payload.sessionId))
    (await import('./work')).saveLeftOff(workspaceFor(call), session);
}

/** Briefs from GitHub, or from the cache if it does not answer in time. */
export async function briefFromGitHub(call: Call, snapshot: Session['snapshot'] = null): Promise<Reply> {
  const { project, advice } = call;
  const workspace = { ...openWorkspace(project), deadline: hookDeadline() };
  const fetchError = await sharedRefresh(workspace, performance.timeOrigin);
  // With no issue named, the user may not use issueops here at all, so a lasting error is shown only once.
  if (fetchError && (fetchError.transient || namedIssue(workspace))) project.state.problems.add(fetchError.message);
  else if (fetchError) advice.push(fetchError.message);
  if (!project.checkout.branch && !namedIssue(workspace)) {
    advice.push('HEAD is detached, so no branch names an issue. `issueops use <number>` links one.');
  }

  noteBranchFiles(workspace);
  await refreshAdrs(call);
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

async function sessionStart(call: Call): Promise<Reply> {
  offerCommand();
  const isSaved = updateSession(call, ({ forked }) => ({
    forked: forked || call.payload.source === 'fork',
    last_sync_at: new Date().toISOString(),
    client: thisClient(),
  }));
  if (isSaved) await orReport(call, () => saveInterrupted(call));
  const reply = await briefFromGitHub(call);
  await orReport(call, () => greet(call));
  if (isSaved) startBackground(call, 'sync');
  else isFirstBriefing(call);
  return reply;
}

export const handleEvent = (payload: Payload, project: Project | null, failure: unknown): Promise<string> =>
  runHandler(sessionStart, payload, project, failure);
