import { existsSync } from 'node:fs';
import { describeTranscript, mergeFacts, readWork } from '@issueops/extractor';
import type { SessionFacts } from '@issueops/records';
import type { Session } from '@issueops/store';
import { findCheckout } from '../place/checkout';
import { namedIssue } from '../place/current-issue';
import type { Workspace } from '../place/workspace';
import { branchesSince, checkedAgainstGit, confirmedByGit } from './git-facts';

export const NO_FACTS: SessionFacts = { files: [], commits: [], checks: [] };
export const isWork = ({ files, commits }: SessionFacts): boolean => files.length > 0 || commits.length > 0;

/** Such a session's transcript also tells of work in another repository, which may be a private one. */
function beganElsewhere({ checkout, env }: Workspace, transcript: string): boolean {
  const { cwd } = describeTranscript(transcript);
  return cwd !== null && existsSync(cwd) && findCheckout(cwd, env)?.commonDir !== checkout.commonDir;
}

/**
 * The work that is in no handoff yet, by branch. A branch that names no issue and that this work tree was not on during
 * the session, such as a subagent's scratch branch, counts as the session's own.
 */
export function newWork(
  workspace: Workspace,
  session: Session,
): { work: Map<string | null, SessionFacts>; offset: number } {
  const { transcript_path: path, last_processed_offset: from, started_at: since } = session;
  const work = new Map<string | null, SessionFacts>();
  if (!path || !existsSync(path)) return { work, offset: from };
  const roots = [workspace.checkout.root, workspace.checkout.mainRoot];
  const read = readWork(path, { from, roots, since: session.forked ? since : undefined });
  const visited = new Set(read.work.length ? branchesSince(workspace, since) : []);
  const standsAlone = (branch: string): boolean =>
    visited.has(branch) || namedIssue(workspace, undefined, branch) !== null;
  const isMixed = read.work.length > 0 && beganElsewhere(workspace, path);
  for (const group of read.work) {
    const branch = group.branch && standsAlone(group.branch) ? group.branch : session.branch;
    const told = checkedAgainstGit(workspace, group);
    const facts = mergeFacts(work.get(branch) ?? NO_FACTS, isMixed ? confirmedByGit(workspace, told) : told);
    if (isWork(facts)) work.set(branch, facts);
  }
  return { work, offset: read.offset };
}
