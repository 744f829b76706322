// Compiled to a file of its own, so that an idle hook never pays to load it.
import { leaveNotice, takeNotices, writeLog } from '@issueops/store';
import { explain, NO_REPOSITORY, type Project } from '@issueops/workspace';
import type { Call } from '../call';
import { postToolUse } from '../events/post-tool-use';
import { postToolUseFailure } from '../events/post-tool-use-failure';
import { preCompact } from '../events/pre-compact';
import { preToolUse } from '../events/pre-tool-use';
import { sessionEnd } from '../events/session-end';
import { sessionStart } from '../events/session-start';
import { subagentStart } from '../events/subagent-start';
import { userPromptSubmit } from '../events/user-prompt-submit';
import { isFirstTime } from '../once';
import { formatReply, type Payload, type Reply } from '../protocol';

const HANDLERS: { [event: string]: (call: Call) => Reply | Promise<Reply> } = {
  SessionStart: sessionStart,
  UserPromptSubmit: userPromptSubmit,
  PreCompact: preCompact,
  SessionEnd: sessionEnd,
  SubagentStart: subagentStart,
  PreToolUse: preToolUse,
  PostToolUse: postToolUse,
  PostToolUseFailure: postToolUseFailure,
};

/** The events whose `systemMessage` the user sees. */
const USER_VISIBLE_EVENTS = ['SessionStart', 'UserPromptSubmit', 'PreToolUse'];

/** Trouble is told once a session, and advice once a project. What cannot be told now waits for a hook that is heard. */
function messagesOf({ payload, project, advice }: Call): string[] {
  const { state, checkout, errors, warnings } = project;
  const troubles = [...state.problems];
  for (const trouble of troubles) writeLog(state, payload.event, trouble);
  if (!USER_VISIBLE_EVENTS.includes(payload.event) || payload.agentId) {
    for (const trouble of troubles) leaveNotice(state, trouble);
    return [];
  }
  let notices: string[] = [];
  try {
    notices = takeNotices(state);
  } catch {
    // An unusable state folder is among the troubles already.
  }
  const isNewToSession = (text: string): boolean => isFirstTime(checkout.mainRoot, payload.sessionId, text);
  return [
    ...[...errors, ...troubles].filter(isNewToSession),
    // The background may have met the very trouble that a hook has told.
    ...[...warnings, ...advice, ...notices.filter(isNewToSession)].filter((text) =>
      isFirstTime(checkout.mainRoot, text),
    ),
  ];
}

/** Never throws. `trouble` is what went wrong before the event could be looked at. */
export async function handle(payload: Payload, project: Project | null, trouble: unknown): Promise<string> {
  const { event, cwd } = payload;
  if (!project) {
    if (event === 'PreToolUse') return formatReply(event, await preToolUse({ payload, project }).catch(() => ({})), []);
    const message = trouble ? explain(trouble) : NO_REPOSITORY;
    return formatReply(event, {}, event === 'SessionStart' && isFirstTime(cwd, message) ? [message] : []);
  }
  const call: Call = { payload, project, advice: [] };
  let reply: Reply = {};
  try {
    reply = (await HANDLERS[event]?.(call)) ?? {};
  } catch (error) {
    project.state.problems.add(explain(error));
  }
  return formatReply(event, reply, messagesOf(call));
}
