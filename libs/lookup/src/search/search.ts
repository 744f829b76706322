import { existsSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { aboutPath, type Hit, rank } from '@issueops/recall';
import { searchIndex } from '@issueops/record-log';
import type { MemoryRecord } from '@issueops/records';
import { realPath, UsageError, type Workspace } from '@issueops/workspace';

/** Offline, over the whole log, best first. It loads the stemmer package. */
export function searchRecords(workspace: Workspace, query: string, { limit = 10 }: { limit?: number } = {}): Hit[] {
  return searchIndex(workspace, (index) => rank(index, query, limit, Date.now()));
}

/** The active records about a file or folder, given as absolute or from the current folder. */
export function recordsAbout(workspace: Workspace, given: string): MemoryRecord[] {
  const { cwd, checkout } = workspace;
  const absolute = resolve(cwd, given.replaceAll('\\', '/'));
  const path = [relative(checkout.root, absolute), relative(realPath(checkout.root), realPath(absolute))]
    .map((each) => each.replaceAll('\\', '/'))
    .find((each) => !isAbsolute(each) && !/^\.\.(\/|$)/.test(each));
  if (path === undefined)
    throw new UsageError(`${given} is outside this repository. Name a file or folder under ${checkout.root}.`);
  const isFolder = existsSync(absolute) ? statSync(absolute).isDirectory() : /[\\/]$/.test(given);
  return searchIndex(workspace, (index) => aboutPath(index, { path, isFolder }));
}
