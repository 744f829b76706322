import { mayNameIssue } from '@issueops/github';
import { asksAboutPast, namesSubject, taskIn } from '@issueops/recall';
import { knowledgeVersion } from '@issueops/record-log';
import type { Session } from '@issueops/store';
import type { Project } from '@issueops/workspace';
import type { Payload } from './protocol';

/** While prompts keep coming, the repository's records are refreshed in the background this often. */
const SYNC_EVERY_MS = 10 * 60_000;
/** After this many failed briefings, prompts stop waiting for GitHub and leave it to the background. */
const MAX_RETRIES = 3;

/** After a break, and regularly in a busy session. A time far in the future means that the clock was set back. */
export const isSyncDue = ({ last_prompt_at, last_sync_at, started_at }: Session): boolean =>
  [last_prompt_at, last_sync_at].some((time) => Math.abs(Date.now() - Date.parse(time ?? started_at)) > SYNC_EVERY_MS);

export const isBriefingDue = (session: Session): boolean =>
  !session.briefing_done && (session.failed_briefings < MAX_RETRIES || isSyncDue(session));

/** Whether the model has been told all that there is, which is the usual case. */
export const isUpToDate = (project: Project, session: Session): boolean =>
  !session.pending_restore &&
  !isBriefingDue(session) &&
  session.branch === project.checkout.branch &&
  session.cwd === project.cwd &&
  session.revision === knowledgeVersion(project);

/** Whether a prompt needs no briefing, no message and no change to the session's state. It may still be looked up. */
export function isRoutine(project: Project, { sessionId, prompt }: Payload): boolean {
  const session = project.sessions.get(sessionId);
  if (!session?.last_prompt_at || !session.client || isSyncDue(session) || !isUpToDate(project, session)) return false;
  return !project.state.problems.size && !project.errors.length && !mayNameIssue(prompt ?? '');
}

/** A recorded error can be made of common words, but is seldom this short. */
const MAX_SMALL_TALK = 40;

export const isWorthLookingUp = (prompt: string): boolean =>
  (prompt.length > MAX_SMALL_TALK && taskIn(prompt) !== '') || namesSubject(prompt) || asksAboutPast(prompt);
