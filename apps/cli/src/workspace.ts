import { hasWholeHistory, indexAdrs, updateIndexes } from '@issueops/record-log';
import { isSandboxRefusal } from '@issueops/store';
import {
  cachedWorkspace,
  findProject,
  NO_REPOSITORY,
  openWorkspace,
  type Project,
  unjudgedNotice,
  unjudgedRecorders,
  UsageError,
  type Workspace,
} from '@issueops/workspace';
import { remark } from './output';
import { handOverRest } from './sandbox';

/** A cache that the sandbox keeps from being saved changes no answer, so it is not worth a remark. */
const problemsOf = ({ state }: Pick<Workspace, 'state'>): string[] =>
  [...state.problems].filter((text) => !isSandboxRefusal(text));

/** After this long a read uses the cache, well before an MCP client times out. */
const DEADLINE_MS = 10_000;

export const withDeadline = (workspace: Workspace): Workspace => ({ ...workspace, deadline: Date.now() + DEADLINE_MS });

/** Whether the repository is on GitHub, and its records have never been fetched. */
export const isNeverSynced = ({ repository, cache }: Pick<Workspace, 'repository' | 'cache'>): boolean =>
  Boolean(repository) && !cache.cursor().since;

export function requireProject(): Project {
  const project = findProject(process.cwd(), process.env);
  if (!project) throw new UsageError(NO_REPOSITORY);
  if (project.errors.length) throw new UsageError(project.errors.join('\n'));
  remark(...project.warnings);
  return project;
}

/** Runs a command's work in the current repository, then prints any non-fatal problems. */
export async function inWorkspace<T>(work: (workspace: Workspace) => Promise<T>): Promise<T> {
  const workspace = openWorkspace(requireProject());
  try {
    await indexAdrs(workspace);
    const result = await handOverRest(workspace, () => work(workspace));
    updateIndexes(workspace, { quick: true });
    return result;
  } finally {
    remark(...problemsOf(workspace));
  }
}

/** Runs an offline query on the cached workspace, which needs no git process, and warns if records may be missing. */
export async function inCachedWorkspace(work: (workspace: Workspace) => void | Promise<void>): Promise<void> {
  const project = requireProject();
  const workspace = cachedWorkspace(project) ?? openWorkspace(project);
  await indexAdrs(workspace);
  await work(workspace);
  if (isNeverSynced(workspace))
    remark("The repository's records have not been fetched yet, so some may be missing. `issueops sync` does that.");
  else if (workspace.repository && !hasWholeHistory(workspace.cache))
    remark("The repository's older records have not been fetched yet. `issueops sync --all` does that.");
  remark(unjudgedNotice(workspace, unjudgedRecorders(workspace)), ...problemsOf(workspace));
}
