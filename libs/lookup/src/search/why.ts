import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { aboutPath } from '@issueops/recall';
import { searchIndex } from '@issueops/record-log';
import type { MemoryRecord } from '@issueops/records';
import { UsageError, type Workspace } from '@issueops/workspace';

/** A deleted file still has a history, so only the part that exists is resolved. */
const real = (path: string): string =>
  existsSync(path) ? realpathSync(path) : dirname(path) === path ? path : join(real(dirname(path)), basename(path));

/** The active records about a file or folder, given as absolute or from the current folder. */
export function recordsAbout(workspace: Workspace, given: string): MemoryRecord[] {
  const { cwd, checkout } = workspace;
  const absolute = resolve(cwd, given.replaceAll('\\', '/'));
  const path = [relative(checkout.root, absolute), relative(real(checkout.root), real(absolute))]
    .map((each) => each.replaceAll('\\', '/'))
    .find((each) => !isAbsolute(each) && !/^\.\.(\/|$)/.test(each));
  if (path === undefined)
    throw new UsageError(`${given} is outside this repository. Name a file or folder under ${checkout.root}.`);
  const isFolder = existsSync(absolute) ? statSync(absolute).isDirectory() : /[\\/]$/.test(given);
  return searchIndex(workspace, (index) => aboutPath(index, { path, isFolder }));
}
