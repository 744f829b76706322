import { existsSync, statSync } from 'node:fs';
import { describeTranscript, mergeFacts, readWork } from '@issueops/extractor';
import type { SessionFacts } from '@issueops/records';
import type { Session } from '@issueops/store';
import { currentBranchName, findCheckout, type GitContext, namedIssue, type Workspace } from '@issueops/workspace';
import { branchesSince, checkedAgainstGit, confirmedByGit } from './git-facts';

export const NO_FACTS: SessionFacts = { files: [], commits: [], checks: [] };
export const isWork = ({ files, commits }: SessionFacts): boolean => files.length > 0 || commits.length > 0;

/** The path of the session's transcript, or null if there is no such file. */
export const transcriptOf = ({ transcript_path: path }: Session): string | null =>
  path && existsSync(path) ? path : null;

export const isInOtherRepository = ({ checkout, env }: GitContext, cwd: string | null): boolean =>
  cwd !== null && existsSync(cwd) && findCheckout(cwd, env)?.commonDir !== checkout.commonDir;

/** Such a session's transcript also covers work in the other repository, which may be private. */
export const beganInOtherRepository = (workspace: GitContext, transcript: string): boolean =>
  isInOtherRepository(workspace, describeTranscript(transcript).cwd);

/** When the session last wrote to its transcript, in epoch milliseconds. A killed one may be recovered days later. */
export const lastActive = ({ transcript_path: path }: Session): number =>
  Math.min(Date.now(), (path && statSync(path, { throwIfNoEntry: false })?.mtimeMs) || Date.now());

/**
 * Maps a branch in the transcript to the branch that its work belongs to. A branch that names no issue and was never
 * checked out here during the session, such as a subagent's scratch branch, counts as the session's own.
 */
export function branchFinder(workspace: Workspace, session: Session): (recorded: string | null) => string | null {
  let visited: Set<string> | undefined;
  const isSeparate = (branch: string): boolean =>
    (visited ??= new Set(branchesSince(workspace, session.started_at))).has(branch) ||
    namedIssue(workspace, undefined, branch) !== null;
  const names = new Map<string, string>();
  const nameNow = (name: string): string => {
    if (!names.has(name)) names.set(name, currentBranchName(workspace, name, Date.parse(session.started_at)));
    return names.get(name) ?? name;
  };
  return (recorded) => {
    const branch = recorded && recorded !== session.branch && isSeparate(recorded) ? recorded : session.branch;
    return branch && nameNow(branch);
  };
}

/** The work that is in no handoff yet, by branch. */
export function newWork(
  workspace: Workspace,
  session: Session,
): { work: Map<string | null, SessionFacts>; offset: number } {
  const path = transcriptOf(session);
  const { last_processed_offset: from, started_at: since } = session;
  const work = new Map<string | null, SessionFacts>();
  if (!path) return { work, offset: from };
  const roots = [workspace.checkout.root, workspace.checkout.mainRoot];
  const read = readWork(path, { from, roots, secrets: workspace.secrets, since: session.forked ? since : undefined });
  const branchOf = branchFinder(workspace, session);
  const isMixed = read.work.length > 0 && beganInOtherRepository(workspace, path);
  for (const group of read.work) {
    const branch = branchOf(group.branch);
    const reported = checkedAgainstGit(workspace, group);
    const facts = mergeFacts(work.get(branch) ?? NO_FACTS, isMixed ? confirmedByGit(workspace, reported) : reported);
    if (isWork(facts)) work.set(branch, facts);
  }
  return { work, offset: read.offset };
}
