import { existsSync } from 'node:fs';
import { type Session, writeLog } from '@issueops/store';
import { explain, findProject, isInside, openWorkspace, type Project, type Workspace } from '@issueops/workspace';
import { checkpoint } from './checkpoint/checkpoint';
import { mineSession } from './extract/mine-session';
import { endSession } from './handoff/end-session';
import { DAY_MS, hasDied, idleMs } from './liveness';

/** Claude Code deletes transcripts after 30 days, and with them the chance to resume. */
const KEPT_MS = 45 * DAY_MS;

/** A session's work is judged in its own work tree, while that exists. Null if it may be another repository's. */
function workspaceOfSession(workspace: Workspace, { cwd }: Session): Workspace | null {
  const project = cwd && existsSync(cwd) ? findProject(cwd, workspace.env) : null;
  if (!project) {
    // A state folder outside the repository may serve others too, whose issue numbers mean something else.
    const { mainRoot, commonDir } = workspace.checkout;
    const isOurs = (path: string): boolean => isInside(mainRoot, path) || isInside(commonDir, path);
    return isOurs(workspace.state.path) || (cwd && isOurs(cwd)) ? workspace : null;
  }
  if (project.checkout.root === workspace.checkout.root) return workspace;
  if (project.checkout.commonDir !== workspace.checkout.commonDir) return null;
  return {
    ...openWorkspace({ ...project, state: workspace.state, sessions: workspace.sessions }),
    deadline: workspace.deadline,
  };
}

/** Writes the handoffs of sessions that were killed, and forgets sessions that ended long ago. */
export async function recoverSessions(workspace: Workspace, startingId: string): Promise<void> {
  const { sessions } = workspace;
  const starting = sessions.get(startingId);
  for (const session of sessions.all()) {
    try {
      const home = hasDied(session, starting) && workspaceOfSession(workspace, session);
      if (home) {
        await endSession(home, session.session_id, { died: true });
        await mineSession(home, session.session_id);
      } else if (session.session_id !== startingId && idleMs(session) > KEPT_MS) sessions.remove(session.session_id);
    } catch (error) {
      // One session that cannot be recovered must not stand in the way of the rest, start after start.
      writeLog(workspace.state, 'background', `Session ${session.session_id} was not recovered: ${explain(error)}`);
    }
  }
}

/** The sessions that have ended, and whose last checkpoint is still to come or has failed. The latest first. */
export function sessionsAwaitingCheckpoint({ sessions, settings }: Project): string[] {
  const isOwed = ({ checkpoint_tries: tries, client, transcript_path: path }: Session): boolean =>
    tries > 0 && !client && existsSync(path ?? '');
  const owed = settings.autoCapture === 'off' ? [] : sessions.all().filter(isOwed);
  return owed.sort((a, b) => idleMs(a) - idleMs(b)).map(({ session_id: id }) => id);
}

/** Runs a session's checkpoint in its own work tree. */
export async function checkpointSession(workspace: Workspace, sessionId: string): Promise<void> {
  const session = workspace.sessions.get(sessionId);
  const home = session && workspaceOfSession(workspace, session);
  if (home) await checkpoint(home, sessionId);
}
