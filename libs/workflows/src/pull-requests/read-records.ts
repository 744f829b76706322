import { failedFor } from '../fetching/connection';
import { refreshViewer } from '../fetching/people';
import { pull } from '../fetching/pull';
import { refreshRecords } from '../fetching/refresh-issue';
import type { Workspace } from '../place/workspace';

/** Fills an empty cache, the linked issues first. False if the rate limit left older records unread. */
export async function readRecords(workspace: Workspace, issues: number[]): Promise<boolean> {
  await refreshViewer(workspace);
  for (const issue of issues) {
    await refreshRecords(workspace, issue, Promise.resolve()).catch((error: unknown) => {
      // A description or a branch can name any number.
      if (!failedFor(error, 'not-found', 'gone', 'moved', 'pull-request')) throw error;
    });
  }
  // Nothing can have been deleted from a cache this new.
  return (await pull(workspace, { all: true, recheckAfterMs: Infinity })).complete;
}
