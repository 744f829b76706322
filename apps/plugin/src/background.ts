import { indexAdrs } from '@issueops/record-log';
import {
  backgroundSync,
  checkpointSession,
  endSession,
  finishHandovers,
  mineSession,
  sessionsAwaitingCheckpoint,
} from '@issueops/sessions';
import { leaveNotice, writeLog } from '@issueops/store';
import { errorMessage, findProject, openWorkspace, type Project, type Workspace } from '@issueops/workspace';

const SYNC_MS = 60_000;
const HANDOFF_MS = 30_000;
const MINING_MS = 180_000;
const HANDOVERS_MS = 180_000;
const CHECKPOINTS_MS = 240_000;
/** After a deadline no request goes out, and what was fetched is saved. This much later the process ends regardless. */
const GRACE_MS = 15_000;

/** Logs a failure and returns its message. */
async function within(
  project: Project,
  timeMs: number,
  work: (workspace: Workspace) => Promise<void>,
): Promise<string | null> {
  let failure: string | null = null;
  const timer = setTimeout(() => process.exit(0), timeMs + GRACE_MS).unref();
  try {
    await work({ ...openWorkspace(project), deadline: Date.now() + timeMs });
  } catch (error) {
    failure = errorMessage(error);
    writeLog(project.state, 'background', failure);
  }
  for (const problem of project.state.problems) leaveNotice(project.state, problem);
  clearTimeout(timer);
  return failure;
}

const checkpoint = (project: Project, sessionId: string): Promise<unknown> =>
  within(project, CHECKPOINTS_MS, (workspace) => checkpointSession(workspace, sessionId));

/** A failure here may cost the user a handoff or drafts, so their next session is told of it. */
async function finishSession(project: Project, sessionId: string, clientPid?: number): Promise<void> {
  const succeeds = async (
    timeMs: number,
    work: (workspace: Workspace, id: string) => Promise<void>,
  ): Promise<boolean> => {
    const failure = await within(project, timeMs, (workspace) => work(workspace, sessionId));
    if (failure !== null) leaveNotice(project.state, failure);
    return failure === null;
  };
  await succeeds(HANDOVERS_MS, (workspace, id) => finishHandovers(workspace, id, { isOver: true }));
  if (!(await succeeds(HANDOFF_MS, (workspace, id) => endSession(workspace, id, { clientPid })))) return;
  await succeeds(MINING_MS, mineSession);
  if (project.settings.autoCapture !== 'off') await checkpoint(project, sessionId);
}

/** The work of the detached process that a hook starts. */
export async function runBackground(cwd = '', sessionId = '', job = 'sync', clientPid = ''): Promise<unknown> {
  const project = findProject(cwd, process.env);
  if (!project) return;
  if (job === 'adrs') return within(project, SYNC_MS, indexAdrs);
  if (job === 'checkpoint') return checkpoint(project, sessionId);
  if (job === 'end') return finishSession(project, sessionId, Number(clientPid) || undefined);
  if (job === 'handovers') return within(project, HANDOVERS_MS, (workspace) => finishHandovers(workspace, sessionId));
  await within(project, SYNC_MS, (workspace) => backgroundSync(workspace, sessionId));
  const waiting = sessionsAwaitingCheckpoint(project);
  if (!waiting.length) return;
  await within(project, CHECKPOINTS_MS, async (workspace) => {
    for (const id of waiting)
      if (Date.now() < (workspace.deadline ?? 0) - SYNC_MS) await checkpointSession(workspace, id);
  });
}
