import { existsSync } from 'node:fs';
import { defaultMemoryDirectories } from '@issueops/escalation';
import type { Env } from '@issueops/github';
import { knownRoots } from '@issueops/record-log';
import { isClientRunning, isSandboxed, Sessions, StateFolder } from '@issueops/store';
import { errorMessage, findCheckout, isInside, realPath, UsageError, userState } from '@issueops/workspace';
import { type PluginInstall, pluginInstalls, pluginsFolder } from '../init/client-plugins';
import { type Clone, findClone } from './clones';
import { markFolders, marksRemoval, memoryRemoval, type Removal, stateRemoval, userStateRemoval } from './removals';
import { workTreeFiles } from './work-tree-files';

export interface UninstallPlan {
  /** In the order to apply them. The list of clones goes last, so that a run that fails can be repeated. */
  removals: (Removal & { clone?: string })[];
  /** The known clones that this run leaves alone. */
  otherClones: string[];
  workTreeFiles: string[];
  /** Where Claude Code still has the plugin, whose hooks would write everything again. */
  installs: PluginInstall[];
  hasOpenSession: boolean;
  problems: string[];
}

const hasOpenSession = (folder: string): boolean =>
  new Sessions(new StateFolder(folder))
    .all()
    .some((session) => isClientRunning(session) ?? (isSandboxed() && session.client !== null));

/** Finds what issueops wrote for this clone, or for `all` that are known. It changes nothing. */
export function planUninstall(cwd: string, env: Env, { all = false }: { all?: boolean }): UninstallPlan {
  const here = findClone(cwd, env);
  if (!here && !all)
    throw new UsageError('This folder is not in a git repository. Run it in one, or add --all for every known clone.');
  const problems: string[] = [];
  const attempt = <T>(place: string, work: (place: string) => T | null): T[] => {
    try {
      const result = work(place);
      return result === null ? [] : [result];
    } catch (error) {
      problems.push(`${place} was skipped: ${errorMessage(error)}`);
      return [];
    }
  };
  const isOtherClone = (root: string): boolean => {
    const checkout = existsSync(root) && findCheckout(root, env);
    return checkout ? checkout.commonDir !== here?.commonDir : false;
  };
  const others = knownRoots(env).filter(isOtherClone).sort();
  const otherClones = all ? [] : others;
  const clones: Clone[] = here ? [here] : [];
  if (all) clones.push(...others.flatMap((root) => attempt(root, () => findClone(root, env))));
  problems.push(...new Set(clones.flatMap(({ errors }) => errors)));

  // Clones can share a folder, so each is planned once.
  const states = new Map(clones.toReversed().flatMap((clone) => clone.stateFolders.map((folder) => [folder, clone])));
  const memories = new Set([
    ...clones.flatMap(({ memoryFolders }) => memoryFolders),
    ...(all ? defaultMemoryDirectories(env) : []),
  ]);
  const removals: UninstallPlan['removals'] = [
    ...[...memories].flatMap((path) =>
      attempt(path, () => memoryRemoval(path, all || !here ? 'all' : here.memoryOwners)),
    ),
    ...[...states].flatMap(([path, clone]) =>
      attempt(path, () => ({ ...stateRemoval(path, clone, env), clone: clone.root })),
    ),
  ];
  const user = userState(env);
  if (!otherClones.length) removals.push(...markFolders(env).flatMap((path) => attempt(path, marksRemoval)));
  if (user && !problems.length)
    removals.push(...attempt(user.path, () => userStateRemoval(user, otherClones.length ? here : null)));

  const sessions = [...states.keys()].flatMap((path) => attempt(path, hasOpenSession));
  const workTrees = clones.flatMap((clone) => clone.workTrees);
  return {
    removals,
    otherClones,
    workTreeFiles: workTrees.flatMap(workTreeFiles),
    installs: pluginInstalls(pluginsFolder(env)).filter(
      ({ projectPath }) => all || !projectPath || workTrees.some((root) => isInside(root, realPath(projectPath))),
    ),
    hasOpenSession: Boolean(env.CLAUDE_CODE_SESSION_ID) || sessions.includes(true),
    problems: [...new Set(problems)],
  };
}
