import { mergeFacts } from '@issueops/extractor';
import { count, some } from '@issueops/recall';
import {
  checked,
  deliveryFor,
  entryBase,
  handoffName,
  issueRecords,
  refreshRecords,
  unconfirmedDelivery,
} from '@issueops/record-log';
import { derivedId, type Handoff, type IssueKey, isUnconfirmed, type SessionFacts } from '@issueops/records';
import type { GitContext, Workspace } from '@issueops/workspace';
import { uncommittedFiles } from './git-facts';
import { NO_FACTS } from './new-work';

/** These keep a handoff well inside one comment. */
const MAX_FILES = 100;
const MAX_COMMITS = 50;

type Account = Pick<Handoff, 'summary' | 'done' | 'next' | 'deadEnds'>;

interface HandoffPlace {
  sessionId: string;
  issue: IssueKey | null;
  branch: string | null;
}

export interface HandoffParts extends HandoffPlace {
  facts: SessionFacts;
  /** What the session says of itself, in place of what it said before. */
  account?: Account;
  /** Nobody asked for this version. Its account, if it has one, is a model's. */
  automatic?: boolean;
  /** When the session last did anything, in epoch milliseconds. By default, now. */
  at?: number;
  /** Decisions that are being recorded with it. */
  decisions?: string[];
}

const FACTUAL = /^(?:Changed \d+ files? and made|Made) (?:no|\d+) commits?\.(?: Left uncommitted: .*)?$/;

/** What the next person most needs from the bare facts: whether the work is in git, or only on one machine. */
function factualSummary(workspace: GitContext, branch: string | null, { files, commits }: SessionFacts): string {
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

function handoffWithId(workspace: Workspace, issue: IssueKey | null, id: string): Handoff | undefined {
  return issueRecords(workspace, issue)
    .filter((record) => record.kind === 'handoff')
    .find((record) => record.id === id);
}

/** What a session has said of itself so far, as far as this machine knows. */
export function accountSoFar(workspace: Workspace, { sessionId, issue, branch }: HandoffPlace): Account | null {
  const before = handoffWithId(workspace, issue, handoffName(sessionId, issue, branch).id);
  if (!before || (before.automatic && !isUnconfirmed(before))) return null;
  const { summary, done, next, deadEnds } = before;
  return { summary, done, next, deadEnds };
}

/** The id of a session's handoff on an issue, and its latest version if it has one. */
async function handoffSoFar(
  workspace: Workspace,
  { sessionId, issue, branch }: HandoffParts,
): Promise<{ id: string; before?: Handoff }> {
  const find = (id: string): Handoff | undefined => handoffWithId(workspace, issue, id);
  const { id } = handoffName(sessionId, issue, branch);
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
  const { sessionId, issue, branch, facts, automatic = false, decisions = [], at = Date.now() } = parts;
  const { id, before } = await handoffSoFar(workspace, parts);
  const { files, commits, checks } = mergeFacts(before ?? NO_FACTS, facts);
  const decided = issueRecords(workspace, issue).flatMap((record) =>
    record.kind === 'decision' && record.confirmed && record.sessionId === sessionId ? record.slug : [],
  );
  // A model's account never takes the place of one that a person approved, and is not approved by closing without one.
  const approved = before && !before.automatic ? before : undefined;
  const written = automatic && before && isUnconfirmed(before) ? before : undefined;
  const account = automatic && approved ? undefined : parts.account;
  const kept = account ? undefined : (approved ?? written);
  const { summary = '', done = [], next = [], deadEnds = [] } = account ?? kept ?? {};
  const isWritten = automatic && !approved && Boolean(account ?? written);
  const writtenAt =
    kept && (kept.writtenAt ?? (hasGrown(kept, { files, commits, checks }) ? kept.createdAt : undefined));
  return checked(workspace.secrets, {
    ...entryBase(workspace, `session-${id.slice(0, 8)}`, { issue, sessionId }),
    id,
    // Its time tells which version is the latest, even if the clock was set back.
    createdAt: new Date(Math.max(at, (Date.parse(before?.createdAt ?? '') || 0) + 1)).toISOString(),
    kind: 'handoff',
    summary:
      summary && !FACTUAL.test(summary) ? summary : factualSummary(workspace, branch, { files, commits, checks }),
    done,
    next,
    deadEnds,
    files: files.slice(0, MAX_FILES),
    commits: commits.slice(-MAX_COMMITS),
    checks,
    branch,
    decisions: [...new Set([...decided, ...decisions])],
    automatic: automatic && !approved,
    ...(writtenAt && { writtenAt }),
    ...(isWritten && { confirmed: false, delivery: unconfirmedDelivery(workspace, issue) }),
  });
}

/** A handoff that a pull request holds lists no files, so there only commits tell. */
function hasGrown(before: Handoff, { files, commits }: SessionFacts): boolean {
  const hasNewFiles = files.length > before.files.length && !(isUnconfirmed(before) && !before.files.length);
  return hasNewFiles || commits.length > before.commits.length;
}

/** What teammates get of a handoff that a model wrote, where that is not shared. */
export function factualVersion(workspace: Workspace, written: Handoff): Handoff {
  const { confirmed, writtenAt, ...handoff } = written;
  return {
    ...handoff,
    ...{ summary: factualSummary(workspace, handoff.branch, handoff), done: [], next: [], deadEnds: [] },
    delivery: deliveryFor(workspace, handoff.issue),
  };
}
