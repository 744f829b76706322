import { mergeFacts } from '@issueops/extractor';
import { count, some } from '@issueops/recall';
import { derivedId, type Handoff, type IssueKey, type SessionFacts } from '@issueops/records';
import { refreshRecords } from '../fetching/refresh-issue';
import type { Workspace } from '../place/workspace';
import { issueRecords } from '../reading/record-log';
import { checked, entryBase } from '../writing/new-entry';
import { uncommittedFiles } from './git-facts';
import { NO_FACTS } from './new-work';

/** These keep a handoff well inside one comment. */
const MOST_FILES = 100;
const MOST_COMMITS = 50;

type Account = Pick<Handoff, 'summary' | 'done' | 'next' | 'deadEnds'>;

export interface HandoffParts {
  sessionId: string;
  issue: IssueKey | null;
  branch: string | null;
  facts: SessionFacts;
  /** What the session says of itself, in place of what it said before. */
  account?: Account;
  /** Nobody asked for this version. */
  automatic?: boolean;
  /** Decisions that are being recorded with it. */
  decisions?: string[];
}

const FACTUAL = /^(?:Changed \d+ files? and made|Made) (?:no|\d+) commits?\.(?: Left uncommitted: .*)?$/;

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

/** The id of a session's handoff on an issue, and its latest version if it has one. */
async function handoffSoFar(
  workspace: Workspace,
  { sessionId, issue, branch }: HandoffParts,
): Promise<{ id: string; before?: Handoff }> {
  const find = (id: string): Handoff | undefined =>
    issueRecords(workspace, issue)
      .filter((record) => record.kind === 'handoff')
      .find((record) => record.id === id);
  const id = derivedId('handoff', sessionId, issue ?? `branch ${branch}`);
  // Someone may have corrected or deleted it there.
  if (issue !== null && find(id)?.url) await refreshRecords(workspace, issue).catch(() => undefined);
  const before = find(id);
  const { viewer } = workspace.cache.facts();
  if (!before?.url || !viewer || before.author === viewer) return { id, before };
  // Only its writer can update a handoff, so under another user's token the session goes on in a second one.
  const second = derivedId(id, viewer);
  return { id: second, before: find(second) ?? before };
}

/** A session has one handoff on an issue. This is its next version: what it said before, and the new parts. */
export async function nextHandoff(workspace: Workspace, parts: HandoffParts): Promise<Handoff> {
  const { sessionId, issue, branch, facts, account, automatic = false, decisions = [] } = parts;
  const { id, before } = await handoffSoFar(workspace, parts);
  const { files, commits, checks } = mergeFacts(before ?? NO_FACTS, facts);
  const decided = issueRecords(workspace, issue).flatMap((record) =>
    record.kind === 'decision' && record.sessionId === sessionId ? record.slug : [],
  );
  const said = account ?? (before?.automatic ? undefined : before);
  const { summary = '', done = [], next = [], deadEnds = [] } = said ?? {};
  return checked(workspace, {
    ...entryBase(workspace, `session-${id.slice(0, 8)}`, { issue, sessionId }),
    id,
    // Its time tells which version is the latest, even if the clock was set back.
    createdAt: new Date(Math.max(Date.now(), (Date.parse(before?.createdAt ?? '') || 0) + 1)).toISOString(),
    kind: 'handoff',
    summary:
      summary && !FACTUAL.test(summary) ? summary : factualSummary(workspace, branch, { files, commits, checks }),
    done,
    next,
    deadEnds,
    files: files.slice(0, MOST_FILES),
    commits: commits.slice(-MOST_COMMITS),
    checks,
    branch,
    decisions: [...new Set([...decided, ...decisions])],
    automatic: automatic && !said,
  });
}
