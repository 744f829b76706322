import { mayNameIssue } from '@issueops/github';
import { asksAboutPast } from '@issueops/recall';
import { logVersion } from '@issueops/record-log';
import type { Session } from '@issueops/store';
import type { Project } from '@issueops/workspace';
import type { Payload } from './protocol';

/** While prompts keep coming, the repository's records are refreshed in the background this often. */
const SYNC_EVERY_MS = 10 * 60_000;
/** After this many failed briefings, prompts stop waiting for GitHub and leave it to the background. */
const MAX_RETRIES = 3;

export const isSyncDue = ({ last_prompt_at, started_at }: Session): boolean =>
  Date.now() - Date.parse(last_prompt_at ?? started_at) > SYNC_EVERY_MS;

export const isBriefingDue = (session: Session): boolean =>
  !session.briefing_done && (session.failed_briefings < MAX_RETRIES || isSyncDue(session));

/** Whether a prompt changes nothing and the model has nothing new to hear, which is the usual case. */
export function isIdle(project: Project, { sessionId, prompt }: Payload): boolean {
  const { sessions, state, checkout, cwd, errors } = project;
  const session = sessions.get(sessionId);
  return (
    session !== null &&
    session.last_prompt_at !== null &&
    session.client !== null &&
    !session.pending_restore &&
    !isBriefingDue(session) &&
    !isSyncDue(session) &&
    session.branch === checkout.branch &&
    session.cwd === cwd &&
    session.revision === logVersion(project) &&
    state.problems.size + errors.length === 0 &&
    !asksAboutPast(prompt ?? '') &&
    !mayNameIssue(prompt ?? '')
  );
}
