import { allRecords, judgeRecorders, pull, recheck } from '@issueops/record-log';
import { type IssueKey, issueOfRef } from '@issueops/records';
import { postsWithRecords, type Workspace } from '@issueops/workspace';

/** Each costs two requests. */
const MAX_RECHECKS = 5;
const MAX_FETCHED = 20;

const numbersOf = ({ cache }: Pick<Workspace, 'cache'>, issues: (IssueKey | null)[]): number[] => [
  ...new Set(issues.flatMap((issue) => (issue === 'repo' ? cache.facts().stateIssues : (issue ?? [])))),
];

/** Reads the linked issues, what is new since the last run, and more of the history. False if some is still unread. */
export async function readRecords(workspace: Workspace, linked: number[]): Promise<boolean> {
  await recheck(workspace, linked);
  return (await pull(workspace, { background: true, mayRecheck: false })).pulled.complete;
}

/** No listing shows a deleted comment, so a few of the issues that the comment cites are read whole, stalest first. */
export async function recheckCited(workspace: Workspace, issues: (IssueKey | null)[]): Promise<void> {
  const fetchedAt = (number: number): number => Date.parse(workspace.cache.issue(number)?.fetchedAt ?? '') || 0;
  const stalestFirst = numbersOf(workspace, issues).sort((a, b) => fetchedAt(a) - fetchedAt(b));
  await recheck(workspace, stalestFirst.slice(0, MAX_RECHECKS));
}

/** Reads the issues of the refs that are not known yet. False if there are too many for that. */
export async function readRefs(workspace: Workspace, refs: string[]): Promise<boolean> {
  const known = new Set(allRecords(workspace).map(({ ref }) => ref));
  const numbers = numbersOf(workspace, refs.filter((ref) => !known.has(ref)).map(issueOfRef));
  if (numbers.length > MAX_FETCHED) return false;
  await recheck(workspace, numbers);
  await judgeRecorders(workspace, postsWithRecords(numbers.flatMap((number) => workspace.cache.issue(number) ?? [])));
  return true;
}
