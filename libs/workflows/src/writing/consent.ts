import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type CachedIssue, readPins } from '@issueops/store';
import { githubOf } from '../fetching/connection';
import type { Workspace } from '../place/workspace';
import { allRecords } from '../reading/record-log';

export function hasTakenUp(workspace: Workspace): boolean {
  const { configured, checkout, state, repository } = workspace;
  return (
    configured ||
    existsSync(join(checkout.root, '.claude-issueops')) ||
    readPins(state, repository).length > 0 ||
    // A handoff counts as queued while its update is, and keeps its address.
    allRecords(workspace).some(
      ({ delivery, kind, url }) => delivery === 'published' || (kind === 'handoff' && url !== null),
    )
  );
}

/** Why a post that nobody approved may not go to this issue, or null if it may. */
export async function objectionTo(workspace: Workspace, issue: CachedIssue): Promise<string | null> {
  const { repository } = workspace;
  if (!hasTakenUp(workspace)) {
    return `${repository} has not taken issueops up, so nothing is posted there unasked. \`issueops use <number>\` opts this clone in.`;
  }
  if (!issue.details?.open) return `${repository}#${issue.number} is closed, so nothing is posted there unasked.`;
  const { canPush } = await (await githubOf(workspace)).access();
  return canPush ? null : `You cannot push to ${repository}, so nothing is posted there unasked.`;
}
