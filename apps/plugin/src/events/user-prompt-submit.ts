import { mayNameIssue } from '@issueops/github';
import { tellNews } from '@issueops/lookup';
import { asksAboutPast } from '@issueops/recall';
import { readRevision, type Session } from '@issueops/store';
import { currentIssue, explain } from '@issueops/workspace';
import { briefAfresh, hookDeadline, isFirstBriefing, restore } from '../brief';
import { cachedWorkspace, type Call, loadOnline, loadWork, sessionOf, thisClient, updateSession } from '../call';
import { isBriefingOwed, isUpkeepDue } from '../idle';
import type { Reply } from '../protocol';
import { startBackground } from '../start-background';

async function whatIsOwed(call: Call, session: Session): Promise<Reply> {
  const { project } = call;
  const revision = readRevision(project.state);
  const workspace = cachedWorkspace(call);
  const moved = (): boolean => (currentIssue(workspace)?.key ?? null) !== session.issue_number;
  const changed = moved();
  if (changed || isBriefingOwed(session) || session.branch !== project.checkout.branch) {
    const reply = await briefAfresh(call, session.pending_restore ? session.snapshot : null);
    const failedAgain = session.failed_briefings > 0 && !sessionOf(call).briefing_done;
    // The model has heard this already: another branch of the same issue, or that GitHub is still away.
    const isOld = !changed && !moved() && !session.pending_restore && (session.briefing_done || failedAgain);
    if (!isOld) return reply;
  } else if (session.pending_restore) {
    return restore(call, session);
  }
  const { context, change } = tellNews(workspace, session);
  updateSession(call, () => ({ ...change, revision }));
  return { context };
}

/** The client replaces a hook's text with a file's path above 10,000 characters, so a long briefing leaves no room. */
const MAX_CHARS = 9900;
const RECALL_CHARS = 2400;

async function whatIsNamed(call: Call, used: number): Promise<string | null> {
  const { prompt } = call.payload;
  // The client makes up a prompt when a background task ends.
  if (!prompt || !mayNameIssue(prompt) || prompt.startsWith('<task-notification>')) return null;
  try {
    const workspace = { ...cachedWorkspace(call), deadline: hookDeadline() };
    const { context, change } = await loadOnline(call).tellNamedIssues(
      workspace,
      sessionOf(call),
      prompt,
      MAX_CHARS - used,
    );
    updateSession(call, () => change);
    return context;
  } catch (error) {
    call.project.state.problems.add(explain(error));
    return null;
  }
}

function whatIsAsked(call: Call, used: number): string | null {
  const { payload, project } = call;
  if (!payload.prompt || !asksAboutPast(payload.prompt) || used + RECALL_CHARS > MAX_CHARS) return null;
  try {
    return loadWork(call).recallForPrompt(cachedWorkspace(call), payload, payload.prompt);
  } catch (error) {
    project.state.problems.add(explain(error));
    return null;
  }
}

export async function userPromptSubmit(call: Call): Promise<Reply> {
  const session = sessionOf(call);
  const isSaved = updateSession(call, () => ({ last_prompt_at: new Date().toISOString(), client: thisClient() }));
  if (!isSaved && !isFirstBriefing(call)) return {};
  const reply = await whatIsOwed(call, session);
  if (isSaved && isUpkeepDue(session)) startBackground(call, 'upkeep');
  const told = [reply.context, await whatIsNamed(call, reply.context?.length ?? 0)].filter(Boolean).join('\n');
  return { context: [told, whatIsAsked(call, told.length)].filter(Boolean).join('\n') };
}
