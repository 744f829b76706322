import { existsSync } from 'node:fs';
import type { Env } from '@issueops/github';
import type { Hit } from '@issueops/recall';
import { indexAdrs, knownRoots } from '@issueops/record-log';
import { cachedWorkspace, errorMessage, findProject, type Workspace } from '@issueops/workspace';
import { searchRecords } from './search';

export interface PlacedHit extends Hit {
  /** `owner/name`, or the folder of a repository that has no remote. */
  repository: string;
}

function workspaceAt(root: string, env: Env): Workspace | null {
  const project = existsSync(root) ? findProject(root, { ...env, CLAUDE_PROJECT_DIR: undefined }) : null;
  if (project?.errors.length) throw new Error(project.errors.join(' '));
  return project && cachedWorkspace(project);
}

/** Reads the ADRs that have changed, in every repository used on this machine. Until then a search misses them all. */
export async function indexAdrsEverywhere(env: Env): Promise<void> {
  for (const root of knownRoots(env)) {
    try {
      const workspace = workspaceAt(root, env);
      if (workspace) await indexAdrs(workspace);
    } catch {
      // The search names a repository that cannot be read.
    }
  }
}

/** Searches every repository used on this machine. One that cannot be read is reported, and the rest go on. */
export function searchEverywhere(
  env: Env,
  here: Workspace | null,
  query: string,
  { limit, onProblem }: { limit: number; onProblem: (text: string) => void },
): PlacedHit[] {
  const searched = new Set<string>();
  const hitsIn = (workspace: Workspace | null): PlacedHit[] => {
    if (!workspace || searched.has(workspace.state.path + workspace.cache.folder)) return [];
    searched.add(workspace.state.path + workspace.cache.folder);
    const repository = workspace.repository ?? workspace.checkout.mainRoot;
    return searchRecords(workspace, query, { limit }).map((hit) => ({ ...hit, repository }));
  };
  const hitsAt = (root: string): PlacedHit[] => {
    try {
      return hitsIn(workspaceAt(root, env));
    } catch (error) {
      onProblem(`${root} was not searched: ${errorMessage(error)}`);
      return [];
    }
  };
  const hits = [...hitsIn(here), ...knownRoots(env).flatMap(hitsAt)];

  // A score depends on the size of its log, so across logs the share of the query that matched comes first.
  const isRetired = ({ record }: Hit): number => Number(record.status !== 'active');
  hits.sort((a, b) => isRetired(a) - isRetired(b) || b.coverage - a.coverage || b.score - a.score);
  // Each clone may hold records that the others lack, and one may know that a record has ended.
  const keyOf = (repository: string, name: string): string => `${repository.toLowerCase()} ${name}`;
  const ended = new Set(
    hits.flatMap((hit) => {
      const ref = hit.via ?? (isRetired(hit) ? hit.record.ref : null);
      return ref ? keyOf(hit.repository, ref) : [];
    }),
  );
  const once = new Map<string, PlacedHit>();
  for (const hit of hits) {
    const { repository, record } = hit;
    const key = keyOf(repository, `${record.issue} ${record.id}`);
    const isOutdated = !isRetired(hit) && ended.has(keyOf(repository, record.ref));
    if (!once.has(key) && !isOutdated) once.set(key, hit);
  }
  return [...once.values()].slice(0, limit);
}
