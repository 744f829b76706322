import { type Entry, headline, isEnding, isUnconfirmed } from '@issueops/records';
import { type CachedIssue, readPins } from '@issueops/store';
import { githubOf, type Workspace } from '@issueops/workspace';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { publishedEntries } from '../read/record-log';

export function hasOptedIn(workspace: Workspace): boolean {
  const { configured, checkout, state, repository, outbox } = workspace;
  if (configured || existsSync(join(checkout.root, '.claude-issueops')) || readPins(state, repository).length)
    return true;
  for (const entries of publishedEntries(workspace)) if (entries.some(({ kind }) => kind !== 'amendment')) return true;
  // A posted handoff is `queued` again while an update of it waits, but it keeps its URL.
  return outbox.all().some(({ entry }) => entry.kind === 'handoff' && entry.url !== null);
}

/**
 * `reason` is saved with the entry, and `notice` is shown to the user. Neither is set if the user expects it to stay
 * local.
 */
export interface Objection {
  reason?: string;
  notice?: string;
}

/** Whether `autoCapture: team` applies here. In a public repository only this clone's own settings can choose it. */
export const sharesWithTeam = (
  { settings, captureChosenHere }: Pick<Workspace, 'captureChosenHere' | 'settings'>,
  isPrivate: boolean,
): boolean => settings.autoCapture === 'team' && (isPrivate || captureChosenHere);

export const publicNotice = (repository: string | null): string =>
  `${repository} is public, so unconfirmed records and written handoffs stay on this machine. ` +
  'To share them, set issueops.autoCapture to "team" in this clone\'s .claude/settings.local.json.';

export const notOptedIn = (repository: string | null): string =>
  `${repository} has not opted in to issueops, so nothing is posted there automatically. ` +
  '`issueops use <number>` opts this clone in.';

/** A shorter quote, such as "use pnpm", can hardly be paraphrased, so repeating it is not copying. */
const MIN_COPIED_WORDS = 8;

/** Whether a model, though told not to, copied what the user said into a record. */
function repeatsUser(entry: Entry): boolean {
  const words = (text: string): string[] => text.toLowerCase().match(/[\u3040-\u9fff]{1,2}|[\p{L}\p{N}]+/gu) ?? [];
  const said = entry.evidence?.by === 'user' ? words(entry.evidence.quote) : [];
  return said.length >= MIN_COPIED_WORDS && words(headline(entry)).join('').includes(said.join(''));
}

/**
 * Returns a check for entries that nobody approved: why one may not be posted automatically on this issue, or null if
 * it may. Without an issue, only the conditions on the repository are checked.
 */
export async function whyNotAutoPost(
  workspace: Workspace,
  issue?: CachedIssue,
): Promise<(entry: Entry) => Objection | null> {
  const { repository, settings } = workspace;
  const { canPush, isPrivate } = await (await githubOf(workspace)).access();
  const shares = sharesWithTeam(workspace, isPrivate);
  const isOptedIn = shares || hasOptedIn(workspace);
  const reasonFor = (entry: Entry): string | false | undefined =>
    [
      !isOptedIn && notOptedIn(repository),
      // An ending may go to a closed issue: most ended records are there, and the edit does not restart the thread.
      issue &&
        !isEnding(entry) &&
        !issue.details?.open &&
        `${repository}#${issue.number} is closed, so nothing is posted there automatically.`,
      canPush === false && `You cannot push to ${repository}, so nothing is posted there automatically.`,
    ].find(Boolean);

  return (entry) => {
    const reason = reasonFor(entry);
    if (isUnconfirmed(entry)) {
      if (repeatsUser(entry)) return {};
      if (!shares) return settings.autoCapture === 'team' ? { notice: publicNotice(repository) } : {};
      return reason ? { notice: `${reason} What was recorded stays on this machine.` } : null;
    }
    // A pull request shows its files already.
    if (entry.kind === 'handoff' && issue?.details?.isPullRequest) return {};
    if (!reason) return null;
    // Choosing `team` in this clone also opts it in, so the user needs only that advice.
    if (!isOptedIn && settings.autoCapture === 'team') return { reason, notice: publicNotice(repository) };
    const notice = `${reason} What was recorded stays on this machine; \`issueops publish --all\` posts it.`;
    return { reason, notice };
  };
}
