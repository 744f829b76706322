import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { mayHoldAdr, whyUnread } from '@issueops/interop';
import { errorMessage, isInside, type Project, readText, realPath } from '@issueops/workspace';

// Finds the repository's ADRs. It runs on every prompt that is looked up, so it lists few folders and reads no ADR.

export type AdrContext = Pick<Project, 'checkout' | 'settings' | 'state'>;

export interface AdrFiles {
  /** The folders, or single files, that are read. Like `files`, they are from the root, with forward slashes. */
  places: string[];
  files: string[];
  bytes: number;
  /** The places that cannot be read, and why. */
  problems: string[];
  skipped: { path: string; reason: string }[];
  /** Changes with the places, the problems, and any file's name or content. */
  stamp: string;
}

const ADR_FOLDER =
  /^\.?(?:adrs?|(?:(?:architectur(?:e|al)|design|technical)[-_ ]?)?decisions?(?:[-_ ]?(?:records?|logs?))?)$/i;
const DOCS_FOLDER = /^(?:docs?|documentation|architecture|design|\.github)$/i;
/** How many folders under the documentation are searched for one of ADRs, the highest first. */
const MAX_FOLDERS = 40;
/** For one place. Pictures and other files count, since listing them takes time too. */
const MAX_NAMES = 5000;

export const isAdrFolder = (name: string): boolean => ADR_FOLDER.test(name);

const listed = (folder: string): Dirent[] =>
  readdirSync(folder, { withFileTypes: true }).filter(({ name }) => name !== 'node_modules');

function usualFolders(root: string): string[] {
  const found: string[] = [];
  const searched = [''];
  for (const folder of searched) {
    try {
      for (const { name } of listed(join(root, folder)).filter((entry) => entry.isDirectory())) {
        const path = folder + name;
        const mayLeadToAdrs = folder ? !name.startsWith('.') : DOCS_FOLDER.test(name);
        if (isAdrFolder(name)) found.push(path);
        else if (mayLeadToAdrs && searched.length < MAX_FOLDERS) searched.push(`${path}/`);
      }
    } catch {
      // Nobody said that this folder holds ADRs, so it is no problem that it cannot be listed.
    }
  }
  return found;
}

function filesAt(root: string, place: string, skipped: AdrFiles['skipped']): string[] {
  if (!statSync(join(root, place)).isDirectory()) return [place];
  const [files, folders] = [[] as string[], [place && `${place}/`]];
  let room = MAX_NAMES;
  for (const folder of folders)
    for (const entry of listed(join(root, folder)).filter(({ name }) => !name.startsWith('.'))) {
      if (--room < 0) throw new Error(`it holds over ${MAX_NAMES} files. Name smaller folders in issueops.adr.paths`);
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else if (entry.isFile() && mayHoldAdr(entry.name)) files.push(folder + entry.name);
      else {
        const reason = whyUnread(entry);
        if (reason) skipped.push({ path: folder + entry.name, reason });
      }
    }
  return files;
}

/** A path that a setting or `.adr-dir` gives. Those come with a clone, so they may name only what is in the work tree. */
function placeNamed(root: string, typed: string): string {
  const real = realPath(resolve(root, typed.replaceAll('\\', '/')));
  const place = relative(root, real).replaceAll('\\', '/');
  if (!isInside(root, real) || /(?:^|\/)\.git(?:\/|$)/i.test(place)) throw new Error('it is outside the work tree');
  if (!existsSync(real)) throw new Error('it does not exist. Give the path from the root of the repository');
  return place;
}

function scan({ checkout: { root }, settings }: AdrContext): AdrFiles {
  const [places, problems] = [new Set<string>(), [] as string[]];
  const skipped: AdrFiles['skipped'] = [];
  const sizes = new Map<string, number>();
  let changes = 0;
  const add = (description: string, find: () => string): void => {
    try {
      const place = find();
      for (const file of filesAt(root, place, skipped)) {
        const stats = statSync(`${root}/${file}`, { throwIfNoEntry: false });
        if (!stats) continue;
        places.add(place || '.');
        sizes.set(file, stats.size);
        // ctime is used because tools can set mtime back.
        changes += (stats.ctimeMs % 2 ** 32) + stats.size;
      }
    } catch (error) {
      problems.push(`${description} is not read: ${errorMessage(error).replace(/\.$/, '')}.`);
    }
  };
  const named = settings['adr.paths'];
  for (const typed of named ?? []) add(`${JSON.stringify(typed)} in issueops.adr.paths`, () => placeNamed(root, typed));
  if (!named && existsSync(join(root, '.adr-dir')))
    add('The folder in .adr-dir', () => placeNamed(root, readText(join(root, placeNamed(root, '.adr-dir')), 1).trim()));
  for (const folder of named ? [] : usualFolders(root)) add(folder, () => folder);
  return {
    places: [...places],
    files: [...sizes.keys()],
    bytes: [...sizes.values()].reduce((sum, size) => sum + size, 0),
    problems,
    skipped,
    stamp: [changes, ...places, ...sizes.keys(), ...problems].join('\n'),
  };
}

const scans = new WeakMap<AdrContext['checkout'], AdrFiles>();

/** The files as they were when this hook or command first asked, unless it asks to look `again`. */
export function adrFiles(context: AdrContext, { again = false } = {}): AdrFiles {
  const found = (!again && scans.get(context.checkout)) || scan(context);
  scans.set(context.checkout, found);
  return found;
}
