import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Json, StateFolder } from './state-folder';

/** No write takes this long, so its writer is dead. */
const ABANDONED_MS = 3600_000;

/**
 * The indexes of earlier releases, and those of ADRs, whose work tree may be gone. One that was written this recently may
 * still be in use.
 */
const OLD_INDEX_MS = 7 * 24 * 3600_000;
const OLD_INDEX =
  /^cache\/(?:cues-\d+|adrs-\d+\.\w+|[^/]+\/(?:overview\.json|neighbours|(?:search-[2-5]|log-[12])\.\w+))$/;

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

/** Removes the half-written caches of killed processes, and old indexes. Both can be large. */
export function removeLeftovers(state: StateFolder): void {
  for (const name of namesUnder(state, 'cache')) {
    const maxAge = OLD_INDEX.test(name) ? OLD_INDEX_MS : /\.\d+\.tmp$/.test(name) && ABANDONED_MS;
    const stats = maxAge && statSync(join(state.path, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > maxAge) state.removeCache(name);
  }
}
