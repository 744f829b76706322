import { updateIndexes } from '@issueops/record-log';
import {
  findProject,
  NO_REPOSITORY,
  openWorkspace,
  type Project,
  UsageError,
  type Workspace,
} from '@issueops/workspace';
import { remark } from './output';

export function requireProject(): Project {
  const project = findProject(process.cwd(), process.env);
  if (!project) throw new UsageError(NO_REPOSITORY);
  if (project.errors.length) throw new UsageError(project.errors.join('\n'));
  remark(...project.warnings);
  return project;
}

/** Runs a command's work in the current repository, and reports the trouble that it got past. */
export async function inWorkspace(work: (workspace: Workspace) => Promise<void>): Promise<void> {
  const workspace = openWorkspace(requireProject());
  try {
    await work(workspace);
    updateIndexes(workspace);
  } finally {
    remark(...workspace.state.problems);
  }
}
