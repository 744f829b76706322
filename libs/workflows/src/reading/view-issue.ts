import { count, type IssueView } from '@issueops/recall';
import { fold, type MemoryRecord } from '@issueops/records';
import type { CachedIssue } from '@issueops/store';
import { withOpenProposals } from '../ci/proposals';
import type { CurrentIssue } from '../place/current-issue';
import type { Workspace } from '../place/workspace';
import { overviewOf } from './overview';
import { allRecords, cachedIssues, issueEntries, judgeOf, recordsCalled } from './record-log';

function age(time: string): string {
  const minutes = Math.max(0, Math.floor((Date.now() - Date.parse(time)) / 60_000));
  if (minutes < 120) return minutes ? count(minutes, 'minute') : 'under a minute';
  return minutes < 48 * 60 ? count(Math.floor(minutes / 60), 'hour') : count(Math.floor(minutes / 1440), 'day');
}

function caveatOf(
  workspace: Workspace,
  current: CurrentIssue | null,
  cached: CachedIssue | undefined,
  unrefreshed: string | null,
): string | null {
  if (!workspace.repository) return null;
  const missing = 'The issue could not be read yet, so its records are missing here; that does not mean it has none.';
  if (unrefreshed === null) return typeof current?.key === 'number' && !cached?.fetchedAt ? missing : null;
  if (!current) return `Which issues are in progress is unknown or out of date. ${unrefreshed}`;
  return `${cached?.fetchedAt ? `This comes from the cache, which is ${age(cached.fetchedAt)} old.` : missing} ${unrefreshed}`;
}

/** The refs that these records contradict and the indexes lack, as when the link was fetched a moment ago. */
function unindexedRivals(records: MemoryRecord[]): string[] {
  const links = records.flatMap(({ status, links }) =>
    status === 'active' ? links.filter(({ relation }) => relation === 'contradicts') : [],
  );
  return links.flatMap(({ id, ref }) => (records.some((record) => record.id === id) ? [] : ref));
}

/** What the disk knows about an issue and its surroundings. `unrefreshed` says why GitHub was not heard just now. */
export function viewIssue(
  workspace: Workspace,
  current: CurrentIssue | null,
  unrefreshed: string | null = null,
): IssueView {
  const { cache, outbox, repository, checkout } = workspace;
  const key = current?.key;
  const issues = key ? cachedIssues(workspace, key) : [];
  const [cached] = issues;
  const parentNumber = cached?.details?.parent ?? null;
  const parent = parentNumber ? cache.issue(parentNumber) : null;
  const overview = cache.overview() ?? overviewOf(allRecords(workspace));

  const near = [key, parentNumber].flatMap((issue) => issue ?? []);
  const isNear = ({ issue }: { issue: unknown }): boolean => near.some((each) => each === issue);
  const unfiled = outbox
    .ofIssue(null)
    .flatMap(({ entry }) => (entry.kind === 'handoff' && entry.branch === checkout.branch ? entry : []));
  const indexed = [
    ...near.flatMap((issue) => cache.neighbours(issue)),
    ...overview.shared,
    ...(overview.disputed ?? []),
  ].filter((record) => !isNear(record));
  // The indexes may be older than the issues just fetched, so their records are folded again with those.
  const records = fold([
    ...(key ? issueEntries(workspace, key, issues) : []),
    ...(parentNumber ? issueEntries(workspace, parentNumber, parent ? [parent] : []) : []),
    ...indexed,
    ...unfiled,
  ]);
  // What ended a far record may be missing from this fold.
  const ended = new Map(
    indexed.flatMap((record) => (record.status === 'active' ? [] : [[record.id, record] as const])),
  );
  const far = records.filter((record) => !isNear(record)).map((record) => ended.get(record.id) ?? record);
  const stillActive = new Set(far.flatMap(({ id, status }) => (status === 'active' ? id : [])));

  const judge = judgeOf(workspace);
  const body = key === 'repo' ? undefined : cached?.posts.find(({ id }) => id === 0);
  const comments = issues.flatMap(({ posts }) => posts).filter(({ id }) => id !== 0);
  return {
    repository,
    branch: checkout.branch,
    issue: current && {
      ...current,
      details: cached?.details ?? null,
      body: body ? { text: body.prose, author: body.author.login, trusted: judge(body) === 'trusted' } : null,
    },
    caveat: caveatOf(workspace, current, cached, unrefreshed),
    records: withOpenProposals(
      workspace,
      records.filter(({ issue }) => issue === key || issue === null),
    ),
    neighbours: [...far, ...recordsCalled(workspace, unindexedRivals(records))],
    parent: parentNumber
      ? {
          number: parentNumber,
          title: parent?.details?.title ?? null,
          records: records.filter(({ issue }) => issue === parentNumber),
        }
      : null,
    shared: {
      records: overview.shared.filter(({ id }) => stillActive.has(id)),
      unlisted: key === 'repo' ? 0 : overview.sharedTotal - overview.shared.length,
    },
    comments: comments
      .filter((post) => post.prose && judge(post) === 'trusted')
      .map(({ author, createdAt, prose }) => ({ author: author.login, createdAt, text: prose })),
    outsideComments: comments.filter((post) => judge(post) === 'outsider').length,
    inProgress: cache.facts().inProgress.filter(({ number }) => number !== key),
    waiting: overview.waiting,
  };
}
