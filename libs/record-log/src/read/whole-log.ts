import { type Entry, isConfirmed } from '@issueops/records';
import { judgeOf, trustedEntries, type Workspace } from '@issueops/workspace';

/** Every confirmed entry, unfolded. What GitHub holds comes last. */
export function wholeLog(workspace: Workspace): Entry[] {
  const { cache, outbox } = workspace;
  const issues = cache.issueNumbers().flatMap((number) => cache.issue(number) ?? []);
  return [...outbox.all().map(({ entry }) => entry), ...trustedEntries(issues, judgeOf(workspace))].filter(isConfirmed);
}
