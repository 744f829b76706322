// `upstream` may be the project that a fork contributes to, or a stranger's template. Only the user knows which.

import { addressOf, githubOf, type Workspace } from '@issueops/workspace';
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

/** Moves what was held for that reason to the repository that the user has named since. */
export async function adoptHeldRecords(workspace: Workspace): Promise<void> {
  const { outbox, repository, remotes, settings } = workspace;
  if (!repository) return;
  // GH_REPO may name an unrelated repository for one command, which is no answer.
  const isNamed = settings.repo || (!remotes.assumedFrom && remotes.owners.includes(addressOf(repository).owner));
  const held = () => (isNamed ? outbox.ofOtherRepositories().filter((item) => item.held && !item.attempted) : []);
  if (!held().length) return;
  await whileWriting(workspace, () => {
    for (const item of held()) outbox.save({ ...item, held: undefined, problem: undefined });
  });
}
