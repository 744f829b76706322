import { newSession, type Session } from '@issueops/store';
import { cachedWorkspace, explain, type Project, type Workspace } from '@issueops/workspace';
import { loadBundle } from './load-bundle';
import type { Payload } from './protocol';

/** One run of a hook. */
export interface Call {
  payload: Payload;
  project: Project;
  /** Facts that will be the same tomorrow, told once for the project. Trouble goes to `project.state.problems`. */
  advice: string[];
}

/** Loads what it takes to ask git and GitHub. */
export const loadOnline = ({ payload }: Call): typeof import('./bundles/online') => loadBundle('online', payload.event);

/** Loads what it takes to read transcripts, search and write records. */
export const loadWork = ({ payload }: Call): typeof import('./bundles/work') => loadBundle('work', payload.event);

export function workspaceFor(call: Call): Workspace {
  return cachedWorkspace(call.project) ?? loadOnline(call).openWorkspace(call.project);
}

/** State that cannot be read is reported, and the session counts as new. */
export function sessionOf({ project, payload }: Call): Session {
  try {
    return project.sessions.get(payload.sessionId) ?? newSession(payload.sessionId);
  } catch (error) {
    project.state.problems.add(explain(error));
    return newSession(payload.sessionId);
  }
}

/** Saves the change, and where the session is now. A failure is reported and gives false; it costs the model nothing. */
export function updateSession({ project, payload }: Call, change: (session: Session) => Partial<Session>): boolean {
  try {
    project.sessions.update(payload.sessionId, (session) => ({
      cwd: payload.cwd,
      branch: project.checkout.branch,
      // Whichever hook first sees another branch, the next prompt must still brief on it.
      briefing_done: session.briefing_done && session.branch === project.checkout.branch,
      // The file moves when the session enters a worktree.
      transcript_path: payload.transcript ?? session.transcript_path,
      ...change(session),
    }));
    return true;
  } catch (error) {
    project.state.problems.add(explain(error));
    return false;
  }
}

/** The parent is the client, unless `node` is a version manager's shim, so the client's own word comes first. */
export const thisClient = (): Session['client'] => ({
  host: process.getBuiltinModule('node:os').hostname(),
  pid: Number(process.env.CLAUDE_PID) || process.ppid,
});
