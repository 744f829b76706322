import { findRemotes, repositoryName } from '@issueops/github';
import { UsageError } from './errors';
import { isInside } from './git/checkout';
import { git } from './git/git';
import type { Project } from './project';
import { cachedRemotes, type Remotes, remotesFile, type Workspace, workspaceOf } from './workspace';

/** Refuses a state folder that git tracks: outbox files from a cloned repository would be posted as the user. */
function refuseTrackedState({ checkout, state, env }: Project): void {
  if (!isInside(checkout.mainRoot, state.path) || isInside(checkout.commonDir, state.path)) return;
  const parents: string[] = [];
  for (let at = state.path.indexOf('/', checkout.mainRoot.length + 1); at > 0; at = state.path.indexOf('/', at + 1)) {
    parents.push(state.path.slice(checkout.mainRoot.length + 1, at));
  }
  const tracked = (path: string): string[] =>
    git(checkout.mainRoot, env, ['ls-files', '-z', '--', `:(icase,literal)${path}`])
      ?.split('\0')
      .filter(Boolean) ?? [];
  // A parent that is itself tracked is a submodule.
  if (tracked(state.path).length || parents.some((parent) => tracked(parent).includes(parent))) {
    throw new UsageError(`issueops.stateDir (${state.path}) holds files that git tracks. Choose a folder of its own.`);
  }
}

/** Asks git for the remotes, and caches them for the hooks that have no time to spawn git. */
export function openWorkspace(project: Project): Workspace {
  refuseTrackedState(project);
  const { base, all, assumedFrom } = findRemotes({ cwd: project.checkout.root, env: project.env });
  const owners = [...new Set(all.map(({ owner }) => owner))];
  const remotes: Remotes = { base: base && repositoryName(base), owners, assumedFrom };
  const before = cachedRemotes(project);
  remotes.formerly = [before?.base, before?.formerly].find((name) => name && name !== remotes.base) ?? undefined;
  project.state.writeCache(remotesFile(project.checkout), remotes);
  return workspaceOf(project, remotes);
}
