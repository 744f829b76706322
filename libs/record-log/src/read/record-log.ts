import { type Entry, fold, isConfirmed, type IssueKey, type MemoryRecord, type Target } from '@issueops/records';
import type { CachedIssue, Outbox } from '@issueops/store';
import { entriesOf, judgeOf, type Log, trustedEntries } from '@issueops/workspace';

export function cachedIssues({ cache }: Pick<Log, 'cache'>, issue: IssueKey): CachedIssue[] {
  return (issue === 'repo' ? cache.facts().stateIssues : [issue]).flatMap((number) => cache.issue(number) ?? []);
}

export const holdsRecords = ({ posts }: CachedIssue): boolean => posts.some((post) => entriesOf(post).length);

/** The entries of one issue, sent or not, drafts aside. */
export function issueEntries(
  log: Log,
  issue: IssueKey | null,
  cached = issue ? cachedIssues(log, issue) : [],
): Entry[] {
  const judge = judgeOf(log);
  const foreign =
    issue === 'repo' ? trustedEntries(log.cache.ghsIssues(), judge).filter((entry) => entry.issue === issue) : [];
  return [...trustedEntries(cached, judge), ...foreign, ...log.outbox.ofIssue(issue).map(({ entry }) => entry)];
}

/** Every entry that GitHub holds, one cached issue at a time. */
export function* publishedEntries(log: Log): Generator<Entry[]> {
  const judge = judgeOf(log);
  for (const number of log.cache.issueNumbers()) yield trustedEntries([log.cache.issue(number) ?? []].flat(), judge);
}

export const unsentEntries = (outbox: Outbox): Entry[] =>
  [...outbox.all(), ...outbox.drafts()].map(({ entry }) => entry);

/** The whole log, drafts included. */
export const allRecords = (log: Log): MemoryRecord[] =>
  fold([...publishedEntries(log), unsentEntries(log.outbox)].flat());

/** Every confirmed entry, unfolded. What GitHub holds comes last. */
export const confirmedEntries = (log: Log): Entry[] =>
  [log.outbox.all().map(({ entry }) => entry), ...publishedEntries(log)].flat().filter(isConfirmed);

export function titleOf(log: Pick<Log, 'cache'>, issue: IssueKey): string | null {
  const { inProgress } = log.cache.facts();
  return (
    cachedIssues(log, issue)[0]?.details?.title ?? inProgress.find(({ number }) => number === issue)?.title ?? null
  );
}

/** The records that an entry names. */
export const targetsOf = (entry: Entry): Target[] =>
  entry.kind === 'amendment' ? [entry.target, ...entry.links] : entry.links;
