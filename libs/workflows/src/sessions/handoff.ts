import { existsSync } from 'node:fs';
import { type BranchWork, mergeFacts, readWork } from '@issueops/extractor';
import { count, some } from '@issueops/recall';
import { derivedId, type Handoff, type IssueKey, type SessionFacts } from '@issueops/records';
import type { Session } from '@issueops/store';
import type { Workspace } from '../place/workspace';
import { issueRecords } from '../reading/record-log';
import { checked, entryBase } from '../writing/new-entry';
import { branchesSince, checkedAgainstGit, uncommittedFiles } from './git-facts';

/** These keep a handoff well inside one comment. */
const MOST_FILES = 100;
const MOST_COMMITS = 50;

export const NO_FACTS: SessionFacts = { files: [], commits: [], checks: [] };
export const isWork = ({ files, commits }: SessionFacts): boolean => files.length > 0 || commits.length > 0;

type Account = Pick<Handoff, 'summary' | 'done' | 'next' | 'deadEnds'>;

/**
 * The work that is in no handoff yet, by branch. A branch that this work tree was not on during the session, such as a
 * subagent's scratch branch, counts as the session's own.
 */
export function newWork(
  workspace: Workspace,
  session: Session,
): { work: Map<string | null, SessionFacts>; offset: number } {
  const { transcript_path: path, last_processed_offset: from, started_at: since } = session;
  const work = new Map<string | null, SessionFacts>();
  if (!path || !existsSync(path)) return { work, offset: from };
  const read = readWork(path, { from, roots: [workspace.checkout.root, workspace.checkout.mainRoot] });
  const inherited = ({ lastAt }: BranchWork): boolean => session.forked && lastAt !== null && lastAt < since;
  const visited = new Set(read.work.length ? branchesSince(workspace, since) : []);
  for (const group of read.work.filter((each) => !inherited(each))) {
    const branch = group.branch && visited.has(group.branch) ? group.branch : session.branch;
    const facts = mergeFacts(work.get(branch) ?? NO_FACTS, checkedAgainstGit(workspace, group));
    if (isWork(facts)) work.set(branch, facts);
  }
  return { work, offset: read.offset };
}

export interface HandoffParts {
  sessionId: string;
  issue: IssueKey | null;
  branch: string | null;
  facts: SessionFacts;
  /** What the session says of itself. Without one the handoff is automatic. */
  account?: Account;
  /** Decisions that are being recorded with it. */
  decisions?: string[];
}

/** What the next person most needs from the bare facts: whether the work is in git, or only on one machine. */
function factualSummary(workspace: Workspace, branch: string | null, { files, commits }: SessionFacts): string {
  const dirty = new Set(branch === workspace.checkout.branch ? uncommittedFiles(workspace) : []);
  const left = files.filter((file) => dirty.has(file));
  const made = commits.length ? count(commits.length, 'commit') : 'no commit';
  const did = files.length ? `Changed ${count(files.length, 'file')} and made ${made}.` : `Made ${made}.`;
  return left.length && commits.length
    ? `${did} Left uncommitted: ${some(
        left.map((file) => `\`${file}\``),
        8,
      )}.`
    : did;
}

/** A session has one handoff on an issue. This is its next version: what it said before, and the new parts. */
export function nextHandoff(
  workspace: Workspace,
  { sessionId, issue, branch, facts, account, decisions = [] }: HandoffParts,
): Handoff {
  const id = derivedId('handoff', sessionId, issue ?? `branch ${branch}`);
  const records = issueRecords(workspace, issue);
  const before = records.filter((record) => record.kind === 'handoff').find((record) => record.id === id);
  const { files, commits, checks } = mergeFacts(before ?? NO_FACTS, facts);
  const decided = records.flatMap((record) =>
    record.kind === 'decision' && record.sessionId === sessionId ? record.slug : [],
  );
  const said = account ?? (before?.automatic ? undefined : before);
  const { done = [], next = [], deadEnds = [] } = said ?? {};
  return checked(workspace, {
    ...entryBase(workspace, `session-${id.slice(0, 8)}`, { issue, sessionId }),
    id,
    kind: 'handoff',
    summary: said?.summary || factualSummary(workspace, branch, { files, commits, checks }),
    done,
    next,
    deadEnds,
    files: files.slice(0, MOST_FILES),
    commits: commits.slice(-MOST_COMMITS),
    checks,
    branch,
    decisions: [...new Set([...decided, ...decisions])],
    automatic: !said,
  });
}
