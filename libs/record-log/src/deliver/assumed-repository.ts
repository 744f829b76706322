// `upstream` may be the project that a fork contributes to, or a stranger's template. Only the user knows which.

import { findRemotes, sameRepository } from '@issueops/github';
import { derivedId, isInPlace } from '@issueops/records';
import type { Unsent } from '@issueops/store';
import { githubOf, type Workspace } from '@issueops/workspace';
import { updateQueued } from './dequeue';
import { whileWriting } from './locks';

/** Why nothing may be posted until the user names the repository, or null. */
export async function whyRepositoryIsInDoubt(workspace: Workspace): Promise<string | null> {
  const { repository, remotes, settings } = workspace;
  if (!remotes.assumedFrom || settings.repo) return null;
  if ((await (await githubOf(workspace)).access()).canPush !== false) return null;
  return (
    `Nothing is posted to ${repository} yet: it was picked from the remote "${remotes.assumedFrom}", and you cannot push to it. ` +
    `Set issueops.repo in .claude/settings.local.json to "${repository}" if you mean it, or else to your own repository. ` +
    '`issueops sync` then sends what is queued there, under the same issue numbers.'
  );
}

/** Several clones can share a state folder. */
const cloneId = ({ checkout }: Pick<Workspace, 'checkout'>): string => derivedId(checkout.commonDir);

/** Saves why each item is not posted, and marks those that can move to whichever repository the user then names. */
export function holdRecords(workspace: Workspace, items: Unsent[], doubt: string): void {
  const ids = new Set(items.map(({ entry }) => entry.id));
  for (const item of items) {
    const { entry } = item;
    // A change to a record that is posted in this repository can go nowhere else.
    const canMove = entry.kind !== 'amendment' || (!isInPlace(entry) && ids.has(entry.target.id));
    updateQueued(workspace.outbox, item, { problem: doubt, heldIn: canMove ? cloneId(workspace) : undefined });
  }
}

function isRepositoryNamed({ checkout, env, settings }: Workspace): boolean {
  if (settings.repo) return true;
  const { base, all, assumedFrom } = findRemotes({ cwd: checkout.root, env });
  if (!base || assumedFrom) return false;
  // GH_REPO may name an unrelated repository for one command, so it counts only if it matches a remote.
  return !env.GH_REPO || all.some((remote) => sameRepository(remote, base));
}

/** Moves what was held to the repository that the user has named since. */
export async function adoptHeldRecords(workspace: Workspace): Promise<void> {
  const { outbox, repository } = workspace;
  const held = () =>
    outbox.ofOtherRepositories().filter(({ heldIn, attempted }) => heldIn === cloneId(workspace) && !attempted);
  if (!repository || !held().length || !isRepositoryNamed(workspace)) return;
  await whileWriting(workspace, () => {
    for (const item of held()) outbox.save({ ...item, heldIn: undefined, problem: undefined });
  });
}
