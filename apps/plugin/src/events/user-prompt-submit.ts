import { mayNameIssue } from '@issueops/github';
import { recallForPrompt, sessionUpdates } from '@issueops/lookup';
import { clip } from '@issueops/records';
import type { Session } from '@issueops/store';
import { currentIssue } from '@issueops/workspace';
import { type Call, orReport, sessionOf, startBackground, thisClient, updateSession, workspaceFor } from '../call';
import { refreshAdrs } from '../current-adrs';
import { isBriefingDue, isSyncDue, isUpToDate, isWorthLookingUp } from '../idle';
import { isFirstBriefing } from '../once';
import { MAX_CHARS, type Reply } from '../protocol';
import { restore } from './compaction';
import { takeFindings } from './held-findings';
import { withRulesIfDue } from './tell-rules';

async function pendingContext(call: Call, session: Session): Promise<Reply> {
  const { project } = call;
  const workspace = workspaceFor(call);
  const moved = (): boolean => (currentIssue(workspace)?.key ?? null) !== session.issue_number;
  const changed = moved();
  if (changed || isBriefingDue(session) || session.branch !== project.checkout.branch) {
    const { briefFromGitHub } = await import('../session-start');
    const reply = await briefFromGitHub(call, session.pending_restore ? session.snapshot : null);
    const failedAgain = session.failed_briefings > 0 && !sessionOf(call).briefing_done;
    // Do not repeat the briefing for another branch of the same issue, or because GitHub is still unreachable.
    const isRepeat = !changed && !moved() && !session.pending_restore && (session.briefing_done || failedAgain);
    if (!isRepeat) return reply;
  } else if (session.pending_restore) {
    return restore(call, session);
  }
  const { context, change } = sessionUpdates(workspace, session);
  updateSession(call, () => change);
  return { context };
}

const RECALL_CHARS = 1200;

async function namedIssuesContext(call: Call, used: number): Promise<string | null> {
  const { prompt } = call.payload;
  // The client sends a prompt of its own when a background task ends.
  if (!prompt || !mayNameIssue(prompt) || prompt.startsWith('<task-notification>')) return null;
  const { briefNamedIssues } = await import('../work');
  const { context, change } = await briefNamedIssues(workspaceFor(call), sessionOf(call), prompt, MAX_CHARS - used);
  updateSession(call, () => change);
  return context;
}

function recalledContext(call: Call, used: number): string | null {
  const { payload } = call;
  if (!payload.prompt || !isWorthLookingUp(payload.prompt) || used + RECALL_CHARS > MAX_CHARS) return null;
  return recallForPrompt(workspaceFor(call), payload, payload.prompt);
}

export async function userPromptSubmit(call: Call): Promise<Reply> {
  const session = sessionOf(call);
  const now = new Date().toISOString();
  const times = { last_prompt_at: now, ...(isSyncDue(session) && { last_sync_at: now }) };
  const isSaved = updateSession(call, () => ({ ...times, client: thisClient() }));
  const findings = takeFindings(call.payload);
  if (!isSaved && !isFirstBriefing(call)) return { context: findings };
  await refreshAdrs(call);
  const pending = await orReport(call, () =>
    isUpToDate(call.project, session) ? null : pendingContext(call, session),
  );
  let context = pending?.context ?? '';
  // The prompt is probably about the findings, so they come before the end of a long briefing.
  if (findings) context = clip(`${findings}\n\n${context}`.trim(), MAX_CHARS);
  context = await withRulesIfDue(call, context);
  // With no revision, the index is too far behind for a hook to update.
  if (isSaved && (isSyncDue(session) || !sessionOf(call).revision)) startBackground(call, 'sync');
  for (const part of [namedIssuesContext, recalledContext])
    context = [context, await orReport(call, () => part(call, context.length))].filter(Boolean).join('\n');
  return { context };
}
