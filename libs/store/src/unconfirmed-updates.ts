import { isObject } from '@issueops/records';
import type { Json, StateFolder } from './state-folder';

/** A request to edit a comment that got no response. GitHub may still apply it at any moment. */
export interface UnconfirmedUpdate {
  commentId: number;
  /** The entry that it adds or changes. */
  entryId: string;
  /** A hash of the whole text that was sent. */
  bodyHash: string;
  /** In epoch milliseconds. */
  at: number;
}

const FILE = 'clone/updates.json';
/** Far longer than any request can stay in flight. */
const PENDING_MS = 24 * 3600_000;

const isUpdate = (update: unknown): boolean =>
  isObject(update) &&
  [update.commentId, update.at].every(Number.isFinite) &&
  [update.entryId, update.bodyHash].every((text) => typeof text === 'string');
const isUpdates = (value: Json): value is Json & { updates: UnconfirmedUpdate[] } =>
  Array.isArray(value.updates) && value.updates.every(isUpdate);

export function readUnconfirmedUpdates(state: StateFolder, now = Date.now()): UnconfirmedUpdate[] {
  return (state.read(FILE, isUpdates)?.updates ?? []).filter(({ at }) => now - at < PENDING_MS);
}

export function saveUnconfirmedUpdates(state: StateFolder, updates: UnconfirmedUpdate[]): void {
  if (updates.length) state.write(FILE, { updates });
  else state.remove(FILE);
}
