import { type Entry, fold, type IssueKey, issueOfRef, type MemoryRecord } from '@issueops/records';
import type { CachedIssue } from '@issueops/store';
import { entriesOf, judgeOf, trustedEntries, type Workspace } from '@issueops/workspace';
import { ghsIssues } from './ghs-issues';

const numbersOf = ({ cache }: Workspace, issue: IssueKey): number[] =>
  issue === 'repo' ? cache.facts().stateIssues : [issue];

export function cachedIssues(workspace: Workspace, issue: IssueKey): CachedIssue[] {
  return numbersOf(workspace, issue).flatMap((number) => workspace.cache.issue(number) ?? []);
}

export const holdsRecords = ({ posts }: CachedIssue): boolean => posts.some((post) => entriesOf(post).length);

/** The entries of one issue, sent or not, drafts aside. */
export function issueEntries(workspace: Workspace, issue: IssueKey, cached = cachedIssues(workspace, issue)): Entry[] {
  const judge = judgeOf(workspace);
  const foreign =
    issue === 'repo' ? trustedEntries(ghsIssues(workspace), judge).filter((entry) => entry.issue === issue) : [];
  return [...trustedEntries(cached, judge), ...foreign, ...workspace.outbox.ofIssue(issue).map(({ entry }) => entry)];
}

/** One issue's records, drafts aside, without reading the whole log. */
export function issueRecords(workspace: Workspace, issue: IssueKey | null): MemoryRecord[] {
  if (issue === null) return fold(workspace.outbox.ofIssue(null).map(({ entry }) => entry));
  return fold([...issueEntries(workspace, issue), ...workspace.cache.neighbours(issue)]).filter(
    (record) => record.issue === issue,
  );
}

/** The records that have these refs, reading only their issues. */
export function recordsCalled(workspace: Workspace, refs: string[]): MemoryRecord[] {
  const wanted = new Set(refs);
  return [...new Set(refs.flatMap((ref) => issueOfRef(ref) ?? []))]
    .flatMap((issue) => issueRecords(workspace, issue))
    .filter(({ ref }) => wanted.has(ref));
}

/** The whole log, drafts included. */
export function allRecords(workspace: Workspace): MemoryRecord[] {
  const { cache, outbox } = workspace;
  const judge = judgeOf(workspace);
  const published = cache.issueNumbers().flatMap((number) => trustedEntries([cache.issue(number) ?? []].flat(), judge));
  return fold([...published, ...[...outbox.all(), ...outbox.drafts()].map(({ entry }) => entry)]);
}

/** Unconfirmed records count too. Where they may not, also ask for `confirmed`. */
export const isInForce = ({ status, delivery }: MemoryRecord): boolean => status === 'active' && delivery !== 'draft';

export function titleOf(workspace: Workspace, issue: IssueKey): string | null {
  const { inProgress } = workspace.cache.facts();
  return (
    cachedIssues(workspace, issue)[0]?.details?.title ??
    inProgress.find(({ number }) => number === issue)?.title ??
    null
  );
}
