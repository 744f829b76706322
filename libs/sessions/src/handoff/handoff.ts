import { mergeFacts, type WrittenHandoff } from '@issueops/extractor';
import { count, some } from '@issueops/recall';
import {
  cleanAndValidate,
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

interface HandoffPlace {
  sessionId: string;
  issue: IssueKey | null;
  branch: string | null;
}

export interface HandoffParts extends HandoffPlace {
  facts: SessionFacts;
  /** Replaces the summary, done, next and dead ends of the previous version. */
  written?: WrittenHandoff;
  /** The user did not request this version, so `written`, if given, comes from a model. */
  automatic?: boolean;
  /** When the session last did anything, in epoch milliseconds. By default, now. */
  at?: number;
  /** Decisions that are being recorded with it. */
  decisions?: string[];
}

const FACTUAL = /^(?:Changed \d+ files? and made|Made) (?:no|\d+) commits?\.(?: Left uncommitted: .*)?$/;

/** The summary when nobody wrote one. It says whether the work is committed, or only on one machine. */
function factualSummary(workspace: GitContext, branch: string | null, { files, commits }: SessionFacts): string {
  const dirty = new Set(branch === workspace.checkout.branch ? uncommittedFiles(workspace) : []);
  const left = files.filter((file) => dirty.has(file)).map((file) => `\`${file}\``);
  const made = commits.length ? count(commits.length, 'commit') : 'no commit';
  const did = files.length ? `Changed ${count(files.length, 'file')} and made ${made}.` : `Made ${made}.`;
  return left.length && commits.length ? `${did} Left uncommitted: ${some(left, 8)}.` : did;
}

function handoffWithId(workspace: Workspace, issue: IssueKey | null, id: string): Handoff | undefined {
  return issueRecords(workspace, issue)
    .filter((record) => record.kind === 'handoff')
    .find((record) => record.id === id);
}

/** The written part of the session's latest handoff, from the cache. Null if it has only facts. */
export function writtenSoFar(workspace: Workspace, { sessionId, issue, branch }: HandoffPlace): WrittenHandoff | null {
  const before = handoffWithId(workspace, issue, handoffName(sessionId, issue, branch).id);
  if (!before || (before.automatic && !isUnconfirmed(before))) return null;
  const { summary, done, next, deadEnds } = before;
  return { summary, done, next, deadEnds };
}

/** The id of a session's handoff on an issue, and its latest version if it has one. */
async function handoffSoFar(workspace: Workspace, place: HandoffPlace): Promise<{ id: string; before?: Handoff }> {
  const { sessionId, issue, branch } = place;
  const find = (id: string): Handoff | undefined => handoffWithId(workspace, issue, id);
  const { id } = handoffName(sessionId, issue, branch);
  // Someone may have edited or deleted it on GitHub.
  if (issue !== null && find(id)?.url) await refreshRecords(workspace, issue).catch(() => undefined);
  const before = find(id);
  const { viewer } = workspace.cache.facts();
  if (!before?.url || !viewer || before.author === viewer) return { id, before };
  // Only its author can update a handoff, so under another user's token the session gets a second one.
  const second = derivedId(id, viewer);
  return { id: second, before: find(second) ?? before };
}

/** A session has one handoff per issue. This builds its next version from the previous one and the new parts. */
export async function nextHandoff(workspace: Workspace, parts: HandoffParts): Promise<Handoff> {
  const { sessionId, issue, branch, automatic = false, decisions = [], at = Date.now() } = parts;
  const { id, before } = await handoffSoFar(workspace, parts);
  const facts = mergeFacts(before ?? NO_FACTS, parts.facts);
  const decided = issueRecords(workspace, issue).flatMap((record) =>
    record.kind === 'decision' && record.confirmed && record.sessionId === sessionId ? record.slug : [],
  );
  // A model's text never replaces text that a person approved. Closing a session without a summary drops the model's
  // text, since keeping it would count as approval.
  const approved = before && !before.automatic ? before : undefined;
  const unconfirmed = automatic && before && isUnconfirmed(before) ? before : undefined;
  const written = automatic && approved ? undefined : parts.written;
  const kept = written ? undefined : (approved ?? unconfirmed);
  const { summary = '', done = [], next = [], deadEnds = [] } = written ?? kept ?? {};
  const isByModel = automatic && !approved && Boolean(written ?? unconfirmed);
  const writtenAt = kept && (kept.writtenAt ?? (hasGrown(kept, facts) ? kept.createdAt : undefined));
  return cleanAndValidate(workspace.secrets, {
    ...entryBase(workspace, `session-${id.slice(0, 8)}`, { issue, sessionId }),
    id,
    // Versions are ordered by this time, so it must increase even if the clock was set back.
    createdAt: new Date(Math.max(at, (Date.parse(before?.createdAt ?? '') || 0) + 1)).toISOString(),
    kind: 'handoff',
    summary: summary && !FACTUAL.test(summary) ? summary : factualSummary(workspace, branch, facts),
    done,
    next,
    deadEnds,
    files: facts.files.slice(0, MAX_FILES),
    commits: facts.commits.slice(-MAX_COMMITS),
    checks: facts.checks,
    branch,
    decisions: [...new Set([...decided, ...decisions])],
    automatic: automatic && !approved,
    ...(writtenAt && { writtenAt }),
    ...(isByModel && { confirmed: false, delivery: unconfirmedDelivery(workspace, issue) }),
  });
}

/** An unconfirmed handoff on a pull request lists no files, so only its commits can be compared. */
function hasGrown(before: Handoff, { files, commits }: SessionFacts): boolean {
  const hasNewFiles = files.length > before.files.length && !(isUnconfirmed(before) && !before.files.length);
  return hasNewFiles || commits.length > before.commits.length;
}

/** A model's handoff without the model's text. Teammates get this when that text is not shared. */
export function factualVersion(workspace: Workspace, written: Handoff): Handoff {
  const { confirmed, writtenAt, ...handoff } = written;
  const summary = factualSummary(workspace, handoff.branch, handoff);
  return { ...handoff, summary, done: [], next: [], deadEnds: [], delivery: deliveryFor(workspace, handoff.issue) };
}
