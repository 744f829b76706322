import { existsSync, statSync } from 'node:fs';
import { describeTranscript, mergeFacts, readWork } from '@issueops/extractor';
import type { SessionFacts } from '@issueops/records';
import type { Session } from '@issueops/store';
import { findCheckout, type GitContext, namedIssue, presentName, type Workspace } from '@issueops/workspace';
import { branchesSince, checkedAgainstGit, confirmedByGit } from './git-facts';

export const NO_FACTS: SessionFacts = { files: [], commits: [], checks: [] };
export const isWork = ({ files, commits }: SessionFacts): boolean => files.length > 0 || commits.length > 0;

export const isElsewhere = ({ checkout, env }: GitContext, cwd: string | null): boolean =>
  cwd !== null && existsSync(cwd) && findCheckout(cwd, env)?.commonDir !== checkout.commonDir;

/** Such a session's transcript also tells of work in another repository, which may be a private one. */
export const beganElsewhere = (workspace: GitContext, transcript: string): boolean =>
  isElsewhere(workspace, describeTranscript(transcript).cwd);

/** When the session last wrote to its transcript, in epoch milliseconds. A killed one may be recovered days later. */
export const lastActive = ({ transcript_path: path }: Session): number =>
  Math.min(Date.now(), (path && statSync(path, { throwIfNoEntry: false })?.mtimeMs) || Date.now());

/**
 * Tells which branch something belongs to, from the one that the transcript gives. A branch that names no issue and that
 * this work tree was not on during the session, such as a subagent's scratch branch, counts as the session's own.
 */
export function branchFinder(workspace: Workspace, session: Session): (recorded: string | null) => string | null {
  let visited: Set<string> | undefined;
  const standsAlone = (branch: string): boolean =>
    (visited ??= new Set(branchesSince(workspace, session.started_at))).has(branch) ||
    namedIssue(workspace, undefined, branch) !== null;
  const names = new Map<string, string>();
  const nameNow = (name: string): string => {
    if (!names.has(name)) names.set(name, presentName(workspace, name, Date.parse(session.started_at)));
    return names.get(name) ?? name;
  };
  return (recorded) => {
    const branch = recorded && recorded !== session.branch && standsAlone(recorded) ? recorded : session.branch;
    return branch && nameNow(branch);
  };
}

/** The work that is in no handoff yet, by branch. */
export function newWork(
  workspace: Workspace,
  session: Session,
): { work: Map<string | null, SessionFacts>; offset: number } {
  const { transcript_path: path, last_processed_offset: from, started_at: since } = session;
  const work = new Map<string | null, SessionFacts>();
  if (!path || !existsSync(path)) return { work, offset: from };
  const roots = [workspace.checkout.root, workspace.checkout.mainRoot];
  const read = readWork(path, { from, roots, since: session.forked ? since : undefined });
  const branchOf = branchFinder(workspace, session);
  const isMixed = read.work.length > 0 && beganElsewhere(workspace, path);
  for (const group of read.work) {
    const branch = branchOf(group.branch);
    const told = checkedAgainstGit(workspace, group);
    const facts = mergeFacts(work.get(branch) ?? NO_FACTS, isMixed ? confirmedByGit(workspace, told) : told);
    if (isWork(facts)) work.set(branch, facts);
  }
  return { work, offset: read.offset };
}
