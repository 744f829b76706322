import { workTrees } from '@issueops/sessions';
import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { memoryDirectory } from '@issueops/escalation';
import { type Env, findRemotes, repositoryName } from '@issueops/github';
import { memoryFolder, registrationOf } from '@issueops/record-log';
import { cachedWorkspace, findProject, realPath, type Workspace, workspaceOf } from '@issueops/workspace';

/** The places where issueops may have written for one clone. Each work tree can have settings of its own. */
export interface Clone {
  root: string;
  commonDir: string;
  workTrees: string[];
  /** Its file in the user's state folder. */
  registration: string;
  stateFolders: string[];
  memoryFolders: string[];
  /** The names under which its records are in Claude's memory. */
  memoryOwners: string[];
  /** Settings that cannot be read, and that might name other places. */
  errors: string[];
}

/** Opens a workspace without writing any cache, which a dry run must not do. */
function openReadOnly(cwd: string, env: Env): Workspace | null {
  const found = existsSync(cwd) && findProject(cwd, { ...env, CLAUDE_PROJECT_DIR: undefined, XDG_STATE_HOME: devNull });
  if (!found) return null;
  const project = { ...found, env };
  const cached = cachedWorkspace(project);
  if (cached) return cached;
  const { base } = findRemotes({ cwd, env });
  return workspaceOf(project, { base: base && repositoryName(base), owners: [] });
}

const distinct = (values: string[]): string[] => [...new Set(values)];

/** Null outside a git repository. */
export function findClone(cwd: string, env: Env): Clone | null {
  const here = openReadOnly(cwd, env);
  if (!here) return null;
  const { mainRoot, commonDir } = here.checkout;
  const others = workTrees(here).flatMap((path) => openReadOnly(path, env) ?? []);
  const all = [here, ...others.filter(({ checkout }) => checkout.commonDir === commonDir)];
  return {
    root: mainRoot,
    commonDir,
    workTrees: distinct(all.map(({ checkout }) => checkout.root)),
    registration: registrationOf(here),
    // The default places too: they were used until a setting named others.
    stateFolders: distinct([join(commonDir, 'issueops'), ...all.map(({ state }) => state.path)].map(realPath)),
    memoryFolders: distinct([memoryDirectory({ root: mainRoot, env }), ...all.map(memoryFolder)]),
    memoryOwners: distinct([mainRoot, ...all.flatMap(({ repository }) => repository?.toLowerCase() ?? [])]),
    errors: distinct(all.flatMap(({ errors }) => errors)),
  };
}
