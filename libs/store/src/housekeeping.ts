import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Json, StateFolder } from './state-folder';

/** No write takes this long, so its writer is dead. */
const ABANDONED_MS = 3600_000;

const OLD_INDEX = /^cache\/(?:cues-\d+|[^/]+\/(?:overview\.json|neighbours|search-2\.\w+))$/;

const anything = (value: Json): value is Json => Boolean(value);

const namesUnder = (state: StateFolder, folder: string): string[] =>
  state.entries(folder).flatMap((entry) => {
    const name = `${folder}/${entry}`;
    return /\.(json|tmp)$/.test(entry) ? name : [name, ...namesUnder(state, name)];
  });

/** The cache, notice and left-off files that cannot be parsed. Readers treat them as missing. */
export function damagedCaches(state: StateFolder): string[] {
  return ['cache', 'notices', 'left-off']
    .flatMap((folder) => namesUnder(state, folder))
    .filter((name) => name.endsWith('.json') && state.isDamagedCache(name, anything));
}

/** Removes the half-written caches of killed processes, and the indexes of releases before 0.9.0. Both can be large. */
export function removeLeftovers(state: StateFolder): void {
  for (const name of namesUnder(state, 'cache')) {
    if (OLD_INDEX.test(name)) state.removeCache(name);
    if (!/\.\d+\.tmp$/.test(name)) continue;
    const stats = statSync(join(state.path, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS) state.removeCache(name);
  }
}
