import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyMemory, planMemoryRemoval } from '@issueops/escalation';
import type { Env } from '@issueops/github';
import { type Inventory, removeInventory, StateFolder, takeInventory } from '@issueops/store';
import { git, isInside } from '@issueops/workspace';
import { pluginsFolder } from '../init/client-plugins';
import type { Clone } from './clones';

/** The planned removal from one folder. */
export interface Removal {
  kind: 'state' | 'memory' | 'user';
  folder: string;
  /** How many files are deleted. */
  files: number;
  /** The files that lose only our lines. */
  edited: string[];
  kept?: Inventory['kept'];
  apply(): void;
}

function fromInventory(kind: Removal['kind'], state: StateFolder, inventory: Inventory): Removal {
  const { removable, kept } = inventory;
  const apply = (): void => removeInventory(state, inventory);
  return { kind, folder: state.path, files: removable.length, edited: [], kept, apply };
}

export function stateRemoval(folder: string, { root, commonDir }: Clone, env: Env): Removal {
  const state = new StateFolder(folder);
  const isInWorkTree = isInside(root, folder) && !isInside(commonDir, folder);
  if (isInWorkTree && git(root, env, ['ls-files', '--', `:(icase,literal)${folder}`]))
    throw new Error('it holds files that git tracks. Take issueops.stateDir out of the settings, and run this again.');
  return fromInventory('state', state, takeInventory(state, { isDedicated: folder === join(commonDir, 'issueops') }));
}

/** Given a `clone`, only its registration and the cached settings are removed. Other clones still need the rest. */
export function userStateRemoval(state: StateFolder, clone: { registration: string } | null): Removal {
  const inventory = takeInventory(state);
  const isRemoved = (name: string): boolean => !clone || name === clone.registration || name.startsWith('settings/');
  return fromInventory('user', state, { ...inventory, kept: {}, removable: inventory.removable.filter(isRemoved) });
}

export function memoryRemoval(folder: string, owners: string[] | 'all'): Removal {
  const { remove, write } = planMemoryRemoval(folder, owners);
  const apply = (): void => {
    if (!applyMemory(planMemoryRemoval(folder, owners))) throw new Error('another program is changing it');
  };
  return { kind: 'memory', folder, files: remove.length, edited: write.map(({ path }) => path), apply };
}

const namesIn = (folder: string): string[] =>
  lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];

/** The folders in which hooks mark the messages that they have shown, and hold a refused command's findings. */
export function markFolders(env: Env): string[] {
  const data = join(pluginsFolder(env), 'data');
  const homes = namesIn(data).flatMap((name) => (name.startsWith('issueops-') ? join(data, name) : []));
  return [...homes, join(env.TMPDIR || tmpdir(), `issueops-${process.getuid?.() ?? 'user'}`)].flatMap((home) =>
    namesIn(home).flatMap((name) => (['told', 'findings'].includes(name) ? join(home, name) : [])),
  );
}

export function marksRemoval(folder: string): Removal {
  const marks = namesIn(folder)
    .filter((name) => /^[0-9a-f]{16}$|\.held$/.test(name))
    .map((name) => join(folder, name))
    .filter((path) => path.endsWith('.held') || lstatSync(path).size === 0);
  const apply = (): void => marks.forEach((path) => rmSync(path, { force: true, recursive: true }));
  return { kind: 'user', folder, files: marks.length, edited: [], apply };
}
