import type { IssueView } from '@issueops/recall';
import {
  asInFiles,
  cachedIssues,
  concernsEveryone,
  hasWholeHistory,
  isShared,
  issueEntries,
  issueRecords,
  neighboursIn,
  overviewIn,
  PathFollower,
  readLogIndex,
  titleOf,
  withCodeMarks,
  withOpenProposals,
} from '@issueops/record-log';
import { fold, headline, isProposed, isString, type MemoryRecord, oneLine } from '@issueops/records';
import { LeftOffs, type Post } from '@issueops/store';
import {
  branchFiles,
  commitTimes,
  type CurrentIssue,
  isDefaultBranch,
  otherIssuesOfBranch,
  trustCheckOf,
  unjudgedNotice,
  type Workspace,
} from '@issueops/workspace';
import { adrsInView, withoutArchive } from './archives';
import { caveatOf, NO_INDEX, unjudgedFor } from './caveat';
import { relevantRecords } from './relevant-records';

const DEFAULT_HOME: ViewedHome = { key: 'repo', foundBy: 'the default branch', guess: false, byDefault: true };

const NOTHING_WAITING = { draft: 0, local: 0, queued: 0 };

type ViewedHome = CurrentIssue & { byDefault?: boolean };

/** Whether someone has since recorded properly what this comment nearly did. */
const isRecordedSince = ({ id, prose }: Post, records: MemoryRecord[]): boolean =>
  records.some(
    (record) =>
      record.kind === 'decision' && (record.commentId ?? Infinity) > id && oneLine(prose).includes(headline(record)),
  );

/** Of the `total` records that other issues hold for the whole repository, most are briefed only if they are relevant. */
function sharedView(known: MemoryRecord[], relevant: MemoryRecord[], total: number): IssueView['shared'] {
  const rest = known.filter(({ ref }) => !relevant.some((record) => record.ref === ref));
  const records = [...relevant, ...rest.filter(concernsEveryone)];
  const others = rest.filter((record) => !concernsEveryone(record));
  const shown = records.filter((record) => isShared(record) && record.delivery !== 'file');
  return { records, others, unlisted: Math.max(others.length, total - shown.length) };
}

export interface ViewOptions {
  /** Why the request to GitHub failed just now. */
  fetchError?: string | null;
  /** The issue was asked for by number, so this branch's own work may have nothing to do with it. */
  isAsked?: boolean;
  /** Issues that a prompt named. */
  named?: number[];
}

/** Collects all that a briefing may say about an issue, from the cache and the outbox. */
export function viewIssue(
  workspace: Workspace,
  resolved: CurrentIssue | null,
  options: ViewOptions = {},
): IssueView & { isIndexed: boolean } {
  const { cache, outbox, repository, checkout, state, settings } = workspace;
  const { fetchError = null, isAsked = false, named = [] } = options;
  const { branch } = checkout;
  const current: ViewedHome | null = resolved ?? (isDefaultBranch(workspace.cache, branch) ? DEFAULT_HOME : null);
  const key = current?.key;
  const beside = isAsked ? [] : otherIssuesOfBranch(workspace, current);
  const issues = key ? cachedIssues(workspace, key) : [];
  const [cached] = issues;
  const parentNumber = cached?.details?.parent ?? null;
  const parent = parentNumber ? cache.issue(parentNumber) : null;
  const near = [key, parentNumber, ...beside].flatMap((issue) => issue ?? []);
  const unfiled = isAsked ? [] : outbox.ofIssue(null).flatMap(({ entry }) => (entry.branch === branch ? entry : []));
  const isOfBranch = ({ id, issue }: MemoryRecord): boolean =>
    issue === null && unfiled.some((entry) => entry.id === id);
  const isOfOtherIssue = (record: MemoryRecord): boolean =>
    !near.some((issue) => issue === record.issue) && !isOfBranch(record);
  const indexed = readLogIndex(workspace, (index) => ({
    ...overviewIn(index),
    neighbours: [...near, ...(unfiled.length ? [null] : [])]
      .flatMap((issue) => neighboursIn(index, issue))
      .filter(isOfOtherIssue),
  }));
  const { shared = [], sharedTotal = 0, disputed = [], waiting = NOTHING_WAITING, neighbours = [] } = indexed ?? {};
  // A record on another issue may have superseded one of these, so the neighbours are folded with them.
  const records = fold([
    ...(key ? issueEntries(workspace, key, issues) : []),
    ...(parentNumber ? issueEntries(workspace, parentNumber, parent ? [parent] : []) : []),
    ...beside.flatMap((each) => issueEntries(workspace, each)),
    ...neighbours,
    ...unfiled,
  ]);
  const follower = new PathFollower(workspace);
  const toBrief = (some: MemoryRecord[]): MemoryRecord[] =>
    withCodeMarks(
      workspace,
      asInFiles(workspace, some).filter((record) => !record.issueClosed && !isProposed(record)),
      follower,
    );
  const own = toBrief(
    withoutArchive(records).filter(
      (record) => record.issue === key || isOfBranch(record) || beside.some((each) => each === record.issue),
    ),
  );
  // The briefing already says that this issue is open.
  for (const record of own) delete record.inProgress;
  // A briefing shows the last records first, and the branch's own must come before those of a guessed issue.
  if (current?.guess) own.sort((a, b) => Number(b.issue === key) - Number(a.issue === key));

  const ofParent = toBrief(records.filter(({ issue }) => issue === parentNumber));
  let times: number[] | undefined;
  const judge = trustCheckOf(workspace);
  const body = key === 'repo' ? undefined : cached?.posts.find(({ id }) => id === 0);
  const comments = (current?.byDefault ? [] : issues).flatMap(({ posts }) => posts).filter(({ id }) => id !== 0);
  const subject = {
    texts: key === 'repo' ? [] : [cached?.details?.title, body?.prose].filter(isString),
    files: isAsked ? [] : branchFiles(workspace),
  };
  const hasOthers = indexed?.someIssues.some((issue) => !near.some((each) => each === issue));
  const adrs = adrsInView(workspace);
  const relevant = hasOthers || adrs?.inForce ? relevantRecords(workspace, subject, near, isOfOtherIssue) : [];
  const unjudged = unjudgedNotice(workspace, unjudgedFor(workspace, [...issues, ...(parent ? [parent] : [])]), {
    names: false,
  });
  const isIndexed = indexed !== null && relevant !== null;
  const ownShared = own.concat(ofParent).filter((record) => isShared(record)).length;
  return {
    repository,
    branch,
    issue: current && {
      ...current,
      details: cached?.details ?? null,
      body: body ? { text: body.prose, author: body.author.login, trusted: judge(body) === 'trusted' } : null,
    },
    caveat:
      [!isIndexed && NO_INDEX, caveatOf(workspace, resolved, cached, fetchError), unjudged].filter(Boolean).join(' ') ||
      null,
    isIndexed,
    records: withOpenProposals(workspace.outbox, own),
    leftOff: isAsked || !settings.fallbackSummary ? null : new LeftOffs(state, checkout.commonDir).get(branch),
    commitTimes: () => (times ??= isAsked ? [] : commitTimes(workspace)),
    named: named
      .filter((number) => !near.includes(number))
      .map((number) => ({
        number,
        title: titleOf(workspace, number),
        records: toBrief(issueRecords(workspace, number)),
      })),
    neighbours: [...neighbours, ...[...shared, ...disputed].filter(isOfOtherIssue)],
    parent: parentNumber ? { number: parentNumber, title: parent?.details?.title ?? null, records: ofParent } : null,
    shared: sharedView(toBrief(shared.filter(isOfOtherIssue)), toBrief(relevant ?? []), sharedTotal - ownShared),
    adrs,
    comments: comments
      .filter((post) => post.prose && !post.nearMiss && judge(post) === 'trusted')
      .map(({ author, createdAt, prose }) => ({ author: author.login, createdAt, text: prose })),
    nearMisses: issues
      .flatMap(({ posts }) => posts)
      .filter((post) => post.nearMiss && post.id !== 0 && !isRecordedSince(post, own) && judge(post) === 'trusted')
      .map(({ author, createdAt, prose, nearMiss = '' }) => ({
        author: author.login,
        createdAt,
        text: prose,
        cause: nearMiss,
      })),
    outsideComments: comments.filter((post) => judge(post) === 'outsider').length,
    isHistoryPartial: repository !== null && !hasWholeHistory(cache),
    inProgress: cache.facts().inProgress.filter(({ number }) => number !== key),
    waiting,
  };
}
