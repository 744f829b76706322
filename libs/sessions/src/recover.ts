import { existsSync } from 'node:fs';
import { type Session, writeLog } from '@issueops/store';
import { errorMessage, findProject, isInside, openWorkspace, type Project, type Workspace } from '@issueops/workspace';
import { finishHandovers } from './capture/finish-handovers';
import { checkpoint } from './checkpoint/checkpoint';
import { mineSession } from './extract/mine-session';
import { endSession } from './handoff/end-session';
import { transcriptOf } from './handoff/new-work';
import { DAY_MS, hasDied, idleMs } from './liveness';

/** Claude Code deletes transcripts after 30 days, and with them the chance to resume. */
const MAX_AGE_MS = 45 * DAY_MS;

/**
 * The workspace of the session's own work tree, if that still exists. Null if the session may be another repository's.
 */
function workspaceOfSession(workspace: Workspace, { cwd }: Session): Workspace | null {
  const project = cwd && existsSync(cwd) ? findProject(cwd, workspace.env) : null;
  if (!project) {
    // A state folder outside the repository may be shared with other repositories, whose issue numbers differ.
    const { mainRoot, commonDir } = workspace.checkout;
    const isOurs = (path: string): boolean => isInside(mainRoot, path) || isInside(commonDir, path);
    return isOurs(workspace.state.path) || (cwd && isOurs(cwd)) ? workspace : null;
  }
  if (project.checkout.root === workspace.checkout.root) return workspace;
  if (project.checkout.commonDir !== workspace.checkout.commonDir) return null;
  const { state, sessions, deadline } = workspace;
  return { ...openWorkspace({ ...project, state, sessions }), deadline };
}

/** Writes the handoffs of sessions that were killed, and forgets sessions that ended long ago. */
export async function recoverSessions(workspace: Workspace, startingId: string): Promise<void> {
  const { sessions } = workspace;
  const starting = sessions.get(startingId);
  for (const session of sessions.all()) {
    try {
      const own = hasDied(session, starting) && workspaceOfSession(workspace, session);
      if (own) {
        await finishHandovers(own, session.session_id, { isOver: true });
        await endSession(own, session.session_id, { died: true });
        await mineSession(own, session.session_id);
      } else if (session.session_id !== startingId && idleMs(session) > MAX_AGE_MS) sessions.remove(session.session_id);
    } catch (error) {
      // One broken session must not block the recovery of the others at every start.
      const problem = `Session ${session.session_id} was not recovered: ${errorMessage(error)}`;
      writeLog(workspace.state, 'background', problem);
    }
  }
}

/** The sessions that have ended, and whose last checkpoint is still to come or has failed. The latest first. */
export function sessionsAwaitingCheckpoint({ sessions, settings }: Project): string[] {
  const isPending = (session: Session) => session.checkpoint_tries > 0 && !session.client && transcriptOf(session);
  const pending = settings.autoCapture === 'off' ? [] : sessions.all().filter(isPending);
  return pending.sort((a, b) => idleMs(a) - idleMs(b)).map(({ session_id: id }) => id);
}

/** Runs a session's checkpoint in its own work tree. */
export async function checkpointSession(workspace: Workspace, sessionId: string): Promise<void> {
  const session = workspace.sessions.get(sessionId);
  const own = session && workspaceOfSession(workspace, session);
  if (own) await checkpoint(own, sessionId);
}
