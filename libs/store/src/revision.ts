import type { StateFolder } from './state-folder';

const FILE = 'cache/revision';

/** Changes whenever a running session may have something new to hear, so that an idle prompt reads one small file. */
export function readRevision(state: StateFolder): string {
  return state.text(FILE) ?? '';
}

export function raiseRevision(state: StateFolder): void {
  state.writeCache(FILE, { at: Date.now(), by: Math.random() });
}
