import type { Candidate } from '@issueops/extractor';
import { lookUpBackedIssue } from '@issueops/record-log';
import type { Entry, IssueKey } from '@issueops/records';
import { currentIssue, issueOfBranch, keyOf, pinOf, type Workspace, writableIssue } from '@issueops/workspace';
import { repositoryMatcher } from './transcripts';

/** People often pin a branch only when they come to record something. */
const PIN_REACHES_BACK_MS = 24 * 3600_000;
const MAX_LOOKUPS = 30;

/** Where a candidate goes, and as what. */
export interface Place {
  issue: IssueKey | null;
  /** Makes it an unconfirmed record of this branch, not a draft. `beside` lists the branch's other issues. */
  unconfirmedOn?: { branch: string | null; beside: IssueKey[] };
  /** It comes from a thread that was closed as not planned, or unmerged. */
  abandoned?: boolean;
}

/** A branch, its pull request and its issue are one place. */
export const isAt = ({ issue, unconfirmedOn }: Place, entry: Entry): boolean =>
  entry.issue === null
    ? entry.branch === unconfirmedOn?.branch
    : entry.issue === issue || Boolean(unconfirmedOn?.beside.includes(entry.issue));

export type Filing = (where: Pick<Candidate, 'branch' | 'cwd' | 'time'>) => Promise<Place>;

/** Finds a draft's issue from the branch at its turn. Another repository's branch names mean nothing here. */
export function filingOf(
  workspace: Workspace,
  roots: string[],
  { issue, online }: { issue?: IssueKey; online: boolean },
): Filing {
  const { settings } = workspace;
  const isOurs = repositoryMatcher(workspace, roots);
  const lookups = new Map<string, Promise<unknown>>();
  return async ({ branch, cwd, time }) => {
    if (issue) return { issue: keyOf(workspace.cache, issue) };
    if (!branch || !isOurs(cwd)) return { issue: null };
    // A person will review the draft, unless `publish: auto` posts it. Only then must the issue be verified.
    const approved = settings.publish !== 'auto' || !online;
    const pinned = Date.parse(pinOf(workspace, branch)?.at ?? '');
    // Months of work on main do not belong to the issue that it is pinned to today.
    if (Date.parse(time ?? '') < pinned - PIN_REACHES_BACK_MS)
      return { issue: approved ? issueOfBranch(branch, settings['branch.issuePattern']) : null };
    if (online && !lookups.has(branch) && lookups.size < MAX_LOOKUPS)
      lookups.set(branch, lookUpBackedIssue(workspace, undefined, branch));
    await lookups.get(branch);
    return { issue: writableIssue(currentIssue(workspace, undefined, branch), { approved }) };
  };
}
