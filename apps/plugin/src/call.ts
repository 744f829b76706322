import { spawn } from 'node:child_process';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { neutralFolder } from '@issueops/github';
import { newSession, offerHandovers, type Session } from '@issueops/store';
import { cachedWorkspace, errorMessage, openWorkspace, type Project, type Workspace } from '@issueops/workspace';
import type { Payload } from './protocol';

/** One run of a hook. */
export interface Call {
  payload: Payload;
  project: Project;
  /** Messages that will be the same tomorrow, shown once for the project. Errors go to `project.state.problems`. */
  advice: string[];
}

/** Counted from the start of the process, and leaving time to format a briefing. */
const DEADLINE_MS = 1850;

export const hookDeadline = (): number => Date.now() - process.uptime() * 1000 + DEADLINE_MS;

/** The workspace for a hook that the user waits for. It asks git for the remotes only if they are not cached. */
export function workspaceFor({ project }: Call): Workspace {
  return { ...(cachedWorkspace(project) ?? openWorkspace(project)), deadline: hookDeadline() };
}

/** For a part of a hook that the rest can do without. An error is reported, and the result is null. */
export async function orReport<T>({ project }: Call, work: () => T | Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch (error) {
    project.state.problems.add(errorMessage(error));
    return null;
  }
}

/** State that cannot be read is reported, and the session counts as new. */
export function sessionOf({ project, payload }: Call): Session {
  try {
    return project.sessions.get(payload.sessionId) ?? newSession(payload.sessionId);
  } catch (error) {
    project.state.problems.add(errorMessage(error));
    return newSession(payload.sessionId);
  }
}

/** Saves the change, and where the session is now. A failure is reported and returns false, and the hook goes on. */
export function updateSession({ project, payload }: Call, change: (session: Session) => Partial<Session>): boolean {
  try {
    project.sessions.update(payload.sessionId, (session) => ({
      cwd: payload.cwd,
      branch: project.checkout.branch,
      // Whichever hook first sees another branch, the next prompt must still brief on it.
      briefing_done: session.briefing_done && session.branch === project.checkout.branch,
      // The file moves when the session enters a worktree.
      transcript_path: payload.transcript ?? session.transcript_path,
      handover: offerHandovers(payload.sessionId, project.env, session.handover),
      ...change(session),
    }));
    return true;
  } catch (error) {
    project.state.problems.add(errorMessage(error));
    return false;
  }
}

/** The parent is the client, unless `node` is a version manager's shim, so the pid that the client gives comes first. */
export const thisClient = (): Session['client'] => ({
  host: hostname(),
  pid: Number(process.env.CLAUDE_PID) || process.ppid,
});

/** Starts the background process, which ends itself at its own deadline. */
export function startBackground(
  { project, payload }: Call,
  job: 'sync' | 'checkpoint' | 'adrs' | 'end' | 'handovers',
  clientPid?: number,
): void {
  const args = [
    join(__dirname, 'main.js'),
    project.cwd,
    payload.sessionId,
    job,
    ...(clientPid ? [`${clientPid}`] : []),
  ];
  spawn(process.execPath, args, { cwd: neutralFolder(), detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', () => undefined)
    .unref();
}
