// Started, detached, by a hook: node background.js <cwd> <session id>
import { leaveNotice, writeLog } from '@issueops/store';
import { explain, findProject, openWorkspace, upkeep } from '@issueops/workflows';

const DEADLINE_MS = 60_000;
/** After the deadline no request goes out, and what was fetched is saved. This much later the process ends regardless. */
const GRACE_MS = 15_000;

async function run(cwd = '', sessionId = ''): Promise<void> {
  const project = findProject(cwd, process.env);
  if (!project) return;
  try {
    await upkeep({ ...openWorkspace(project), deadline: Date.now() + DEADLINE_MS }, sessionId);
  } catch (error) {
    writeLog(project.state, 'background', explain(error));
  }
  for (const problem of project.state.problems) leaveNotice(project.state, problem);
}

setTimeout(() => process.exit(0), DEADLINE_MS + GRACE_MS).unref();
void run(...process.argv.slice(2)).finally(() => process.exit(0));
