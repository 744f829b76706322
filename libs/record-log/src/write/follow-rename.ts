import { nullIf, parseRepository, sameRepository } from '@issueops/github';
import { Outbox, readPins, savePin } from '@issueops/store';
import { addressOf, remotesFile, signedIn, type Workspace } from '@issueops/workspace';
import { whileWriting } from '../deliver/locks';

async function isFormerName(workspace: Workspace, name: string): Promise<boolean> {
  const address = addressOf(workspace.repository);
  if (parseRepository(name, 'github.com')?.host !== address.host) return false;
  const github = await signedIn({ ...workspace, repository: name });
  const fullName = await github.fullName().catch(nullIf('not-found', 'forbidden'));
  const present = parseRepository(fullName ?? '', address.host);
  return present !== null && sameRepository(present, address);
}

/**
 * Unsent records and pins are tied to the repository that the remote named, since issue numbers mean something else in
 * another. After the remote changes, this moves them over if GitHub says that the repository was only renamed.
 */
export async function followRename(workspace: Workspace): Promise<void> {
  const { state, outbox, repository } = workspace;
  const { formerly, ...remotes } = workspace.remotes;
  if (!formerly || !repository || repository !== remotes.base) return;
  const former = new Outbox(state, formerly);
  const items = () =>
    [...former.all(), ...former.drafts(), ...former.drafts({ discarded: true })].filter((item) => item.repository);
  const pinned = new Set(readPins(state, repository).map(({ place }) => place));
  const pins = readPins(state, formerly).filter(({ place }) => !pinned.has(place));
  if (items().length + pins.length > 0 && (await isFormerName(workspace, formerly))) {
    await whileWriting(workspace, () => {
      for (const item of items()) outbox.save(item);
    });
    for (const pin of pins) savePin(state, { ...pin, repository });
  }
  state.writeCache(remotesFile(workspace.checkout), remotes);
}
