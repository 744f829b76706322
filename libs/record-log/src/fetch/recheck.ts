import type { CachedIssue } from '@issueops/store';
import { allSettledOrThrow, entriesOf, isNoSuchIssue, type Workspace } from '@issueops/workspace';
import { refreshIssue } from './refresh-issue';

const MAX_RECHECKS = 30;

/** The issues to fetch in full, stalest first, since no listing shows a deleted comment. A 304 costs no quota. */
export function dueForRecheck(issues: CachedIssue[], afterMs = 0): number[] {
  const affectsOthers = ({ key, posts }: CachedIssue): boolean =>
    key === 'repo' ||
    posts.some((post) => entriesOf(post).some(({ scope, links }) => scope === 'cross-issue' || links.length));
  const age = ({ fetchedAt }: CachedIssue): number => Date.now() - (Date.parse(fetchedAt ?? '') || 0);
  const oldestFirst = issues.toSorted((a, b) => age(b) - age(a));
  return [
    ...oldestFirst.filter(affectsOthers).slice(0, MAX_RECHECKS),
    ...oldestFirst.filter((issue) => !affectsOthers(issue) && age(issue) >= afterMs).slice(0, MAX_RECHECKS),
  ].map(({ number }) => number);
}

/** Refreshes these issues, four at a time. Call it only after a listing succeeded, which proves the token works. */
export async function recheck(workspace: Workspace, numbers: number[]): Promise<void> {
  const queue = [...numbers];
  const work = async (): Promise<void> => {
    for (let number = queue.shift(); number; number = queue.shift()) {
      try {
        await refreshIssue(workspace, number);
      } catch (error) {
        if (!isNoSuchIssue(error)) throw error;
        // The token works, so this issue has left the repository, and its records with it.
        workspace.cache.dropIssue(number);
      }
    }
  };
  await allSettledOrThrow([work(), work(), work(), work()]);
}
