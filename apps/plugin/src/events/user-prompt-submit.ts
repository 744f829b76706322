import { readRevision, type Session } from '@issueops/store';
import { currentIssue, tellNews } from '@issueops/workflows';
import { briefAfresh, isFirstBriefing, restore } from '../brief';
import { type Call, cachedWorkspace, sessionOf, thisClient, updateSession } from '../call';
import { isBriefingOwed, isUpkeepDue } from '../idle';
import type { Reply } from '../protocol';
import { startUpkeep } from '../start-upkeep';

async function whatIsOwed(call: Call, session: Session): Promise<Reply> {
  const { project } = call;
  const revision = readRevision(project.state);
  const workspace = await cachedWorkspace(call);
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

export async function userPromptSubmit(call: Call): Promise<Reply> {
  const session = sessionOf(call);
  const isSaved = updateSession(call, () => ({ last_prompt_at: new Date().toISOString(), client: thisClient() }));
  if (!isSaved && !isFirstBriefing(call)) return {};
  const reply = await whatIsOwed(call, session);
  if (isSaved && isUpkeepDue(session)) startUpkeep(call);
  return reply;
}
