import { aboutPath, globApplies, type Hit, rank } from '@issueops/recall';
import { PathFollower, searchIndex, withCodeMarks } from '@issueops/record-log';
import type { MemoryRecord } from '@issueops/records';
import { gitPath, realPath, UsageError, type Workspace } from '@issueops/workspace';
import { existsSync, statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';

/** Offline, over the whole log, best first. It loads the stemmer package. */
export function searchRecords(workspace: Workspace, query: string, { limit = 10 }: { limit?: number } = {}): Hit[] {
  const hits = searchIndex(workspace, (index) => rank(index, query, limit, Date.now())) ?? [];
  const records = withCodeMarks(
    workspace,
    hits.map(({ record }) => record),
  );
  return hits.map((hit, at) => ({ ...hit, record: records[at] ?? hit.record }));
}

/** The active records about a file or folder, given as absolute or from the current folder. */
export function recordsAbout(workspace: Workspace, given: string): MemoryRecord[] {
  const { cwd, checkout } = workspace;
  const absolute = resolve(cwd, given.replaceAll('\\', '/'));
  const path = [gitPath(checkout.root, absolute), gitPath(realPath(checkout.root), realPath(absolute))].find(
    (each) => !isAbsolute(each) && !/^\.\.(\/|$)/.test(each),
  );
  if (path === undefined)
    throw new UsageError(`${given} is outside this repository. Name a file or folder under ${checkout.root}.`);
  const isFolder = existsSync(absolute) ? statSync(absolute).isDirectory() : /[\\/]$/.test(given);
  const follower = new PathFollower(workspace);
  const names = [...new Set([path, ...follower.moves.formerNames(path)])];
  const about = (name: string): MemoryRecord[] =>
    withCodeMarks(
      workspace,
      searchIndex(workspace, (index) => aboutPath(index, { path: name, isFolder })) ?? [],
      follower,
    );
  // What was recorded under a former name counts if its paths have followed.
  const found = names.flatMap((name) =>
    about(name).filter(({ paths }) => name === path || paths.some((glob) => globApplies(glob, { path, isFolder }))),
  );
  return [...new Map(found.map((record) => [record.ref, record])).values()];
}
