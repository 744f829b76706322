import { lstatSync, readdirSync, rmdirSync, rmSync, type Stats } from 'node:fs';
import { join, posix } from 'node:path';
import { isUnconfirmed, parseObject } from '@issueops/records';
import { IndexFile } from './index-file';
import { ABANDONED_MS, isRunning, processSpace } from './lock';
import { isUnsent } from './outbox';
import { errorCode, FORMAT_VERSION, type StateFolder } from './state-folder';

// Which files of a state folder can be removed. A setting can make any folder the state folder, so a file counts as
// ours only by its name and its content together, and no link is followed.

export type KeptKind = 'queued' | 'local' | 'unconfirmed' | 'drafts' | 'batches' | 'damaged';

export interface Inventory {
  /** The files that issueops wrote and that hold nothing unsent. */
  removable: string[];
  /** How many things of each kind exist only here. */
  kept: Partial<Record<KeptKind, number>>;
  /** The folders to remove if they are empty by then. */
  folders: string[];
}

const UNSENT = /^(?:drafts|(?:outbox|unconfirmed|in-place)\/(?:\d+|repo|unfiled))\/[^/]+\.json$/;
const SET_ASIDE = /^damaged\/[^/]+\.json\.\d+$/;
const TOP_FOLDER =
  /^(?:outbox|unconfirmed|in-place|drafts|damaged|cache|clone|left-off|locks|mining|notices|repositories|review|settings)$/;
/** Folders that ordinary work leaves empty. */
const OFTEN_EMPTY =
  /^(?:(?:outbox|unconfirmed|in-place)(?:\/(?:\d+|repo|unfiled))?|drafts|notices|review|cache\/reports\/[\w-]+|mining(?:\/\w+)+)$/;
const LOCK = /^locks\/(?:send|write|views|mining|handoff|spend|\w+-threads|[\w-]+-[0-9a-f]{16})/;
const CLAIM = /^locks\/[^/]+\/([0-9a-f]{16})-(\d+)-\w*$/;
/** In a folder that only issueops uses, these are removed whatever their content. */
const REBUILT = /^(?:cache|left-off|locks|mining|notices)\/|^[^/]+\.json\.\d+\.tmp$|^\.gitignore$/;
const MAX_DEPTH = 5;

/** Names that no other program would choose. */
const OURS_BY_NAME = [/^issueops\.log(?:\.1)?$/, CLAIM, new RegExp(`${LOCK.source}\\.clock$`)];
/** JSON and index files, which count as ours only if their content is in our format too. */
const OURS_BY_CONTENT = [
  /^(?:cache|left-off|notices|repositories|review|settings)\/(?:[\w-]+[-.])?[0-9a-f]{16}(?:\.json)?$/,
  /^cache\/(?:local|runs|[^/]+\+[^/]+)\//,
  /^cache\/reports\/[\w-]+\/\d+-[0-9a-f]{8}\.json$/,
  /^mining\/(?:\w+\/)+[\w-]+\.json$/,
  /^clone\/(?:pins|updates)\.json$/,
];

function statOf(state: StateFolder, name: string): Stats | undefined {
  return lstatSync(join(state.path, name), { throwIfNoEntry: false });
}

function* walk(state: StateFolder, folder = '.'): Generator<{ name: string; isFolder: boolean }> {
  for (const entry of readdirSync(join(state.path, folder), { withFileTypes: true })) {
    const name = posix.join(folder, entry.name);
    if (entry.isFile()) yield { name, isFolder: false };
    if (!entry.isDirectory() || (folder === '.' && !TOP_FOLDER.test(name))) continue;
    yield { name, isFolder: true };
    if (name.split('/').length < MAX_DEPTH) yield* walk(state, name);
  }
}

const entriesOf = (state: StateFolder): { name: string; isFolder: boolean }[] =>
  state.entries('.').length ? [...walk(state)] : [];

function hasOurContent(state: StateFolder, name: string, key = 'version'): boolean {
  if (!name.endsWith('.json')) return !new IndexFile(state, name).isDamaged();
  const text = state.text(name) ?? '';
  const value = parseObject(text);
  return value?.version === FORMAT_VERSION && key in value && JSON.stringify(value) === text;
}

function isOurs(state: StateFolder, name: string): boolean {
  if (OURS_BY_NAME.some((pattern) => pattern.test(name))) return true;
  if (name === 'cache/revision') return /^(?:\{"id":"\w+","version":1\}|\n\w+)/.test(state.text(name) ?? '');
  if (/^cache\/mentions\/[\w-]+\/[\w-]+\.[\w-]+$/.test(name)) return statOf(state, name)?.size === 0;
  if (name === 'spend.json') return hasOurContent(state, name, 'dollars');
  if (/^[\w-]+\.json$/.test(name))
    return (statOf(state, name)?.size ?? 0) < 2 ** 24 && hasOurContent(state, name, 'captured_slugs');
  return OURS_BY_CONTENT.some((pattern) => pattern.test(name)) && hasOurContent(state, name);
}

/** Null for a draft that was turned down. */
function unsentKind(state: StateFolder, name: string): KeptKind | null {
  const item = state.readCache(name, isUnsent);
  if (!item) return 'damaged';
  if (item.entry.delivery === 'draft') return item.discarded ? null : 'drafts';
  if (isUnconfirmed(item.entry)) return 'unconfirmed';
  return item.entry.delivery === 'queued' ? 'queued' : 'local';
}

/** Changes nothing. In a folder that `isDedicated` to issueops, damaged and half-written caches count as ours too. */
export function takeInventory(state: StateFolder, { isDedicated = false } = {}): Inventory {
  const entries = entriesOf(state);
  const kept: Inventory['kept'] = {};
  const ours: string[] = [];
  for (const { name } of entries.filter(({ isFolder }) => !isFolder)) {
    const isBatch = /^mining\/(?:\w+\/)?batches\//.test(name) && isOurs(state, name);
    const kind = UNSENT.test(name) ? unsentKind(state, name) : isBatch ? 'batches' : SET_ASIDE.test(name) && 'damaged';
    if (kind) kept[kind] = (kept[kind] ?? 0) + 1;
    else if (kind === null || (isDedicated && REBUILT.test(name)) || isOurs(state, name)) ours.push(name);
  }
  // Unsent records still need their evidence, the input of pending batches, and the list of unanswered updates.
  const isNeeded = (name: string): boolean =>
    /^(?:mining|drafts|review)\//.test(name)
      ? Boolean(kept.drafts || kept.unconfirmed || kept.batches)
      : name === 'clone/updates.json' && Object.keys(kept).length > 0;
  const removable = ours.filter((name) => !isNeeded(name));
  const parents = new Set(removable.flatMap(foldersAbove));
  const isOurFolder = (name: string): boolean =>
    isDedicated || parents.has(name) || (ours.length > 0 && (OFTEN_EMPTY.test(name) || LOCK.test(name)));
  const folders = entries.filter(({ name, isFolder }) => isFolder && isOurFolder(name)).map(({ name }) => name);
  return { removable, kept, folders: [...new Set(folders.flatMap((name) => [name, ...foldersAbove(name)]))] };
}

function foldersAbove(name: string): string[] {
  const folder = posix.dirname(name);
  return folder === '.' ? [] : [folder, ...foldersAbove(folder)];
}

/** Whether a process holds one of the folder's locks. Unlike taking a lock, this clears no dead claim. */
export function isInUse(state: StateFolder): boolean {
  const claims = state
    .entries('locks')
    .flatMap((lock) => state.entries(`locks/${lock}`).map((claim) => `locks/${lock}/${claim}`));
  return claims.some((name) => {
    const [, host, pid] = CLAIM.exec(name) ?? [];
    if (!host || Date.now() - (statOf(state, name)?.mtimeMs ?? 0) > ABANDONED_MS) return false;
    return host !== processSpace() || isRunning(Number(pid));
  });
}

function removeIfEmpty(path: string): void {
  try {
    rmdirSync(path);
  } catch (error) {
    if (!['ENOTEMPTY', 'EEXIST', 'ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) throw error;
  }
}

/** Removes files one by one, never a tree. The folder itself goes only if nothing but our .gitignore is left in it. */
export function removeInventory(state: StateFolder, { removable, folders }: Inventory): void {
  for (const name of removable) rmSync(join(state.path, name), { force: true });
  for (const name of folders.toSorted((a, b) => b.length - a.length)) removeIfEmpty(join(state.path, name));
  if (!removable.length) return;
  if (state.entries('.').join() === '.gitignore' && state.text('.gitignore') === '*\n') state.remove('.gitignore');
  removeIfEmpty(state.path);
}
