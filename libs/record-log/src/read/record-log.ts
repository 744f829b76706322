import {
  type Entry,
  fold,
  groupBy,
  isConfirmed,
  type IssueKey,
  type MemoryRecord,
  type Target,
} from '@issueops/records';
import type { CachedIssue, Outbox } from '@issueops/store';
import { type Log, postsWithRecords, trustCheckOf, trustedEntries } from '@issueops/workspace';
import { withTrackerMarks } from './tracker-marks';

export function cachedIssues({ cache }: Pick<Log, 'cache'>, issue: IssueKey): CachedIssue[] {
  return (issue === 'repo' ? cache.facts().stateIssues : [issue]).flatMap((number) => cache.issue(number) ?? []);
}

export const holdsRecords = (issue: CachedIssue): boolean => postsWithRecords([issue]).length > 0;

/** One issue's local and queued entries. Null gives those that have no issue. */
export const unsentOn = (outbox: Outbox, issue: IssueKey | null): Entry[] =>
  outbox.ofIssue(issue).map(({ entry }) => entry);

/** The entries of one issue, sent or not, except drafts. */
export function issueEntries(
  log: Log,
  issue: IssueKey | null,
  cached = issue ? cachedIssues(log, issue) : [],
): Entry[] {
  const judge = trustCheckOf(log);
  const fromGhs =
    issue === 'repo' ? trustedEntries(log.cache.ghsIssues(), judge).filter((entry) => entry.issue === issue) : [];
  const entries = [...trustedEntries(cached, judge), ...fromGhs, ...unsentOn(log.outbox, issue)];
  return entries.map((entry) => withTrackerMarks(entry, cached[0]?.details));
}

/** Every entry that is on GitHub, one cached issue at a time. */
export function* publishedEntries(log: Log): Generator<Entry[]> {
  const judge = trustCheckOf(log);
  for (const issue of log.cache.issues())
    yield trustedEntries([issue], judge).map((entry) => withTrackerMarks(entry, issue.details));
}

export const unsentEntries = (outbox: Outbox): Entry[] =>
  [...outbox.all(), ...outbox.drafts()].map(({ entry }) => entry);

/** The whole log, drafts included, one issue's sent or unsent entries at a time. */
export function* allEntries(log: Log): Generator<Entry[]> {
  yield* publishedEntries(log);
  for (const [issue, entries] of groupBy(unsentEntries(log.outbox), (entry) => entry.issue)) {
    const details = typeof issue === 'number' ? log.cache.issue(issue)?.details : null;
    yield entries.map((entry) => (entry.delivery === 'draft' ? entry : withTrackerMarks(entry, details)));
  }
}

export const allRecords = (log: Log): MemoryRecord[] => fold([...allEntries(log)].flat());

/** Every confirmed entry, unfolded. Those that are on GitHub come last. */
export const confirmedEntries = (log: Log): Entry[] =>
  [log.outbox.all().map(({ entry }) => entry), ...publishedEntries(log)].flat().filter(isConfirmed);

export function titleOf(log: Pick<Log, 'cache'>, issue: IssueKey): string | null {
  const inProgress = log.cache.facts().inProgress.find(({ number }) => number === issue);
  return cachedIssues(log, issue)[0]?.details?.title ?? inProgress?.title ?? null;
}

/** The records that an entry names. */
export const targetsOf = (entry: Entry): Target[] =>
  entry.kind === 'amendment' ? [entry.target, ...entry.links] : entry.links;
