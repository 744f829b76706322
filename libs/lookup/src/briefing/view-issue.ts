import { count, type IssueView } from '@issueops/recall';
import {
  allRecords,
  cachedIssues,
  issueEntries,
  issueRecords,
  overviewOf,
  recordsCalled,
  titleOf,
  withOpenProposals,
} from '@issueops/record-log';
import { fold, type MemoryRecord } from '@issueops/records';
import { type CachedIssue, LeftOffs } from '@issueops/store';
import { type CurrentIssue, git, isDefaultBranch, issuesBeside, judgeOf, type Workspace } from '@issueops/workspace';

const MAX_COMMITS = 100;
const DEFAULT_HOME: ViewedHome = { key: 'repo', foundBy: 'the default branch', guess: false, byDefault: true };

type ViewedHome = CurrentIssue & { byDefault?: boolean };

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

/** When this branch's latest commits were first made. It takes a process, so it runs only when a briefing asks. */
function commitTimesOf({ checkout, env }: Workspace): () => number[] {
  let times: number[] | undefined;
  const read = (): string =>
    git(checkout.root, env, ['log', `-${MAX_COMMITS}`, '--first-parent', '--no-merges', '--format=%at']) ?? '';
  return () => (times ??= (read().match(/\d+/g) ?? []).map((seconds) => Number(seconds) * 1000));
}

export interface ViewOptions {
  /** Why GitHub was not heard just now. */
  unrefreshed?: string | null;
  /** The issue was asked for by number, so this branch's own work may have nothing to do with it. */
  isAsked?: boolean;
  /** Issues that a prompt named. */
  named?: number[];
}

/** What the disk knows about an issue and its surroundings. */
export function viewIssue(workspace: Workspace, resolved: CurrentIssue | null, options: ViewOptions = {}): IssueView {
  const { cache, outbox, repository, checkout, state, settings } = workspace;
  const { unrefreshed = null, isAsked = false, named = [] } = options;
  const { branch } = checkout;
  const current: ViewedHome | null = resolved ?? (isDefaultBranch(workspace, branch) ? DEFAULT_HOME : null);
  const key = current?.key;
  const beside = isAsked ? [] : issuesBeside(workspace, current);
  const issues = key ? cachedIssues(workspace, key) : [];
  const [cached] = issues;
  const parentNumber = cached?.details?.parent ?? null;
  const parent = parentNumber ? cache.issue(parentNumber) : null;
  const overview = cache.overview() ?? overviewOf(allRecords(workspace));

  const near = [key, parentNumber, ...beside].flatMap((issue) => issue ?? []);
  const isNear = ({ issue }: { issue: unknown }): boolean => near.some((each) => each === issue);
  const unfiled = isAsked ? [] : outbox.ofIssue(null).flatMap(({ entry }) => (entry.branch === branch ? entry : []));
  const isOfBranch = ({ id, issue }: MemoryRecord): boolean =>
    issue === null && unfiled.some((entry) => entry.id === id);
  const indexed = [
    ...near.flatMap((issue) => cache.neighbours(issue)),
    ...overview.shared,
    ...(overview.disputed ?? []),
  ].filter((record) => !isNear(record) && !isOfBranch(record));
  // The indexes may be older than the issues just fetched, so their records are folded again with those.
  const records = fold([
    ...(key ? issueEntries(workspace, key, issues) : []),
    ...(parentNumber ? issueEntries(workspace, parentNumber, parent ? [parent] : []) : []),
    ...beside.flatMap((each) => issueEntries(workspace, each)),
    ...indexed,
    ...unfiled,
  ]);
  // What ended a far record may be missing from this fold.
  const ended = new Map(
    indexed.flatMap((record) => (record.status === 'active' ? [] : [[record.id, record] as const])),
  );
  const far = records
    .filter((record) => !isNear(record) && !isOfBranch(record))
    .map((record) => ended.get(record.id) ?? record);
  const stillActive = new Map(
    far.flatMap((record) => (record.status === 'active' ? [[record.id, record] as const] : [])),
  );
  const own = records.filter(
    (record) => record.issue === key || isOfBranch(record) || beside.some((each) => each === record.issue),
  );
  // The newest lead a briefing, and what is surely this branch's must lead what is guessed to be.
  if (current?.guess) own.sort((a, b) => Number(b.issue === key) - Number(a.issue === key));

  const judge = judgeOf(workspace);
  const body = key === 'repo' ? undefined : cached?.posts.find(({ id }) => id === 0);
  const comments = (current?.byDefault ? [] : issues).flatMap(({ posts }) => posts).filter(({ id }) => id !== 0);
  return {
    repository,
    branch,
    issue: current && {
      ...current,
      details: cached?.details ?? null,
      body: body ? { text: body.prose, author: body.author.login, trusted: judge(body) === 'trusted' } : null,
    },
    caveat: caveatOf(workspace, resolved, cached, unrefreshed),
    records: withOpenProposals(workspace, own),
    leftOff: isAsked || !settings.fallbackSummary ? null : new LeftOffs(state, checkout.commonDir).get(branch),
    commitTimes: isAsked ? () => [] : commitTimesOf(workspace),
    named: named
      .filter((number) => !near.includes(number))
      .map((number) => ({ number, title: titleOf(workspace, number), records: issueRecords(workspace, number) })),
    neighbours: [...far, ...recordsCalled(workspace, unindexedRivals(records))],
    parent: parentNumber
      ? {
          number: parentNumber,
          title: parent?.details?.title ?? null,
          records: records.filter(({ issue }) => issue === parentNumber),
        }
      : null,
    shared: {
      records: overview.shared.flatMap(({ id }) => stillActive.get(id) ?? []),
      unlisted: near.includes('repo') ? 0 : overview.sharedTotal - overview.shared.length,
    },
    comments: comments
      .filter((post) => post.prose && judge(post) === 'trusted')
      .map(({ author, createdAt, prose }) => ({ author: author.login, createdAt, text: prose })),
    outsideComments: comments.filter((post) => judge(post) === 'outsider').length,
    inProgress: cache.facts().inProgress.filter(({ number }) => number !== key),
    waiting: overview.waiting,
  };
}
