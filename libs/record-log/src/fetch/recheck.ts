import { allSettledOrThrow, failedFor, isNoSuchIssue, type Workspace } from '@issueops/workspace';
import { type CatalogEntry, removeFromCatalog } from './catalog';
import { refreshIssue } from './refresh-issue';
import { dropIssue } from './save-issue';

const MAX_RECHECKS = 40;

/** The issues to fetch in full, stalest first, since no listing shows a deleted comment. A 304 costs no quota. */
export function dueForRecheck(catalog: CatalogEntry[], afterMs = 0): number[] {
  const oldestFirst = catalog
    .flatMap(({ number, affectsOthers, fetchedAt }) =>
      fetchedAt === undefined ? [] : { number, affectsOthers, fetchedAt },
    )
    .sort((a, b) => a.fetchedAt - b.fetchedAt);
  const affecting = oldestFirst.filter(({ affectsOthers }) => affectsOthers);
  const others = oldestFirst.filter(
    ({ affectsOthers, fetchedAt }) => !affectsOthers && Date.now() - fetchedAt >= afterMs,
  );
  // Each group gets half of the rechecks, plus any that the other does not use.
  const room = Math.max(MAX_RECHECKS / 2, MAX_RECHECKS - others.length);
  return [...affecting.slice(0, room), ...others].slice(0, MAX_RECHECKS).map(({ number }) => number);
}

/**
 * Refreshes these issues, four at a time. Call it only after a listing succeeded, which proves the token works. One that
 * the token may not read does not stop the others: the first refusal is thrown at the end.
 */
export async function recheck(workspace: Workspace, numbers: number[]): Promise<void> {
  const queue = [...numbers];
  const refusals: Error[] = [];
  const work = async (): Promise<void> => {
    for (let number = queue.shift(); number; number = queue.shift()) {
      try {
        await refreshIssue(workspace, number);
      } catch (error) {
        if (failedFor(error, 'forbidden')) {
          refusals.push(error);
          continue;
        }
        if (!isNoSuchIssue(error)) throw error;
        // The token works, so this issue has left the repository, and its records with it.
        dropIssue(workspace, number, error);
        removeFromCatalog(workspace, number);
      }
    }
  };
  await allSettledOrThrow([work(), work(), work(), work()]);
  if (refusals[0]) throw refusals[0];
}

/** Turns a refusal into a warning. A token with access to issues alone reads no pull request, and all else still works. */
export const warnIfRefused =
  ({ state }: Pick<Workspace, 'state'>) =>
  (error: unknown): void => {
    if (!failedFor(error, 'forbidden')) throw error;
    state.problems.add(error.message);
  };
