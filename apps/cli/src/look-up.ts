import { openWorkspace, recallWorkspace, type Workspace } from '@issueops/workflows';
import { remark } from './output';
import { requireProject } from './workspace';

/** Runs a look-up in the current repository, asking git nothing if an earlier command has. Says what it cannot see. */
export async function lookUp(work: (workspace: Workspace) => void | Promise<void>): Promise<void> {
  const project = requireProject();
  const workspace = recallWorkspace(project) ?? openWorkspace(project);
  await work(workspace);
  const { since, history } = workspace.cache.cursor();
  if (workspace.repository && !since)
    remark("The repository's records have not been fetched yet, so some may be missing. `issueops sync` does that.");
  else if (Object.values(history).some(Boolean))
    remark("The repository's older records have not been fetched yet. `issueops sync --all` does that.");
  remark(...workspace.state.problems);
}
