import { indexAdrs } from '@issueops/record-log';
import { backgroundSync, checkpointSession, finishHandovers, sessionsAwaitingCheckpoint } from '@issueops/sessions';
import { leaveNotice, writeLog } from '@issueops/store';
import { errorMessage, findProject, openWorkspace, type Project, type Workspace } from '@issueops/workspace';

const SYNC_MS = 60_000;
const HANDOVERS_MS = 180_000;
const CHECKPOINTS_MS = 240_000;
/** After a deadline no request goes out, and what was fetched is saved. This much later the process ends regardless. */
const GRACE_MS = 15_000;

async function within(project: Project, timeMs: number, work: (workspace: Workspace) => Promise<void>): Promise<void> {
  const timer = setTimeout(() => process.exit(0), timeMs + GRACE_MS).unref();
  try {
    await work({ ...openWorkspace(project), deadline: Date.now() + timeMs });
  } catch (error) {
    writeLog(project.state, 'background', errorMessage(error));
  }
  for (const problem of project.state.problems) leaveNotice(project.state, problem);
  clearTimeout(timer);
}

/** The work of the detached process that a hook starts. */
export async function runBackground(cwd = '', sessionId = '', job = 'sync'): Promise<void> {
  const project = findProject(cwd, process.env);
  if (!project) return;
  if (job === 'adrs') return within(project, SYNC_MS, indexAdrs);
  if (job === 'handovers') return within(project, HANDOVERS_MS, (workspace) => finishHandovers(workspace, sessionId));
  if (job === 'checkpoint')
    return within(project, CHECKPOINTS_MS, (workspace) => checkpointSession(workspace, sessionId));
  await within(project, SYNC_MS, (workspace) => backgroundSync(workspace, sessionId));
  const waiting = sessionsAwaitingCheckpoint(project);
  if (!waiting.length) return;
  await within(project, CHECKPOINTS_MS, async (workspace) => {
    for (const id of waiting)
      if (Date.now() < (workspace.deadline ?? 0) - SYNC_MS) await checkpointSession(workspace, id);
  });
}
