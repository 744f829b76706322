import { leaveNotice, takeNotices, writeLog } from '@issueops/store';
import { errorMessage, NO_REPOSITORY, type Project } from '@issueops/workspace';
import { type Call, orReport } from './call';
import { withCommandSpelling } from './offer-command';
import { isFirstTime } from './once';
import { formatReply, type Payload, type Reply } from './protocol';

export type Handler = (call: Call) => Reply | Promise<Reply>;

/** The events whose `systemMessage` the user sees. */
const USER_VISIBLE_EVENTS = ['SessionStart', 'UserPromptSubmit', 'PreToolUse'];

/** A problem is shown once a session, and advice once a project. If this event shows no message, a later one does. */
function messagesOf({ payload, project, advice }: Call): string[] {
  const { state, checkout, errors, warnings } = project;
  const problems = [...state.problems];
  for (const problem of problems) writeLog(state, payload.event, problem);
  if (!USER_VISIBLE_EVENTS.includes(payload.event) || payload.agentId) {
    for (const problem of problems) leaveNotice(state, problem);
    return [];
  }
  let notices: string[] = [];
  try {
    notices = takeNotices(state);
  } catch {
    // An unusable state folder is among the problems already.
  }
  const isNewToSession = (text: string): boolean => isFirstTime(checkout.mainRoot, payload.sessionId, text);
  return [
    ...[...errors, ...problems].filter(isNewToSession),
    // The background process may have hit the same problem that a hook has shown.
    ...[...warnings, ...advice, ...notices.filter(isNewToSession)].filter((text) =>
      isFirstTime(checkout.mainRoot, text),
    ),
  ];
}

/** Never throws. `failure` is an error that was thrown before this bundle was loaded. */
export async function runHandler(
  handler: Handler | undefined,
  payload: Payload,
  project: Project | null,
  failure: unknown,
): Promise<string> {
  const { event, cwd } = payload;
  if (!project) {
    const message = failure ? errorMessage(failure) : NO_REPOSITORY;
    return formatReply(event, {}, event === 'SessionStart' && isFirstTime(cwd, message) ? [message] : []);
  }
  const call: Call = { payload, project, advice: [] };
  const reply = (await orReport(call, () => handler?.(call))) ?? {};
  return formatReply(event, withCommandSpelling(payload, reply), messagesOf(call));
}
