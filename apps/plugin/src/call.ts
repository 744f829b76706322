import { newSession, type Session } from '@issueops/store';
import { explain, type Project, recallWorkspace, type Workspace } from '@issueops/workflows';
import type { Payload } from './protocol';

/** One run of a hook. */
export interface Call {
  payload: Payload;
  project: Project;
  /** Facts that will be the same tomorrow, told once for the project. Trouble goes to `project.state.problems`. */
  advice: string[];
}

/** Loads all that spawns git, reads transcripts or talks to GitHub. */
export const loadWork = (): Promise<typeof import('./bundles/work')> => import('./bundles/work');

export async function cachedWorkspace({ project }: Call): Promise<Workspace> {
  return recallWorkspace(project) ?? (await loadWork()).openWorkspace(project);
}

export function sessionOf({ project, payload }: Call): Session {
  return project.sessions.get(payload.sessionId) ?? newSession(payload.sessionId);
}

/** Saves the change, and where the session is now. A failure is reported, and costs the model nothing. */
export function updateSession({ project, payload }: Call, change: (session: Session) => Partial<Session>): void {
  try {
    project.sessions.update(payload.sessionId, (session) => ({
      cwd: payload.cwd,
      branch: project.checkout.branch,
      // The file moves when the session enters a worktree.
      transcript_path: payload.transcript ?? session.transcript_path,
      ...change(session),
    }));
  } catch (error) {
    project.state.problems.add(explain(error));
  }
}

/** Hooks are started by the client itself, with no shell between. */
export const thisClient = (): Session['client'] => ({
  host: process.getBuiltinModule('node:os').hostname(),
  pid: process.ppid,
});
