import { agrees, findRulesFile, mayNameFiling, preparesToFile } from '@issueops/issue-lint';
import { Mentions } from '@issueops/store';
import type { Project } from '@issueops/workspace';
import type { Payload } from './protocol';
import { lastAnswer } from './transcript-part';

/** The rules' id among what a conversation has been told. */
export const ISSUE_RULES = 'issue-rules';

export const isStepToFiling = ({ tool, command, file }: Payload): boolean =>
  preparesToFile(command ?? (tool === 'Read' ? file : null) ?? '');

const isRequest = async (text: string): Promise<boolean> =>
  mayNameFiling(text) && (await import('./read-request')).speaksOfFiling(text);

/** An offer is a question, or closes the answer. */
const offersIn = (answer: string): string =>
  answer
    .trim()
    .split('\n')
    .filter((line, at, lines) => line.includes('?') || line.includes('\uff1f') || at === lines.length - 1)
    .join('\n');

/** Whether this prompt or tool call shows that issues are about to be filed, by a conversation that lacks the rules. */
export async function areRulesDue({ checkout, state }: Project, payload: Payload): Promise<boolean> {
  const { prompt, sessionId, agentId, transcript } = payload;
  const hasSign = prompt ? mayNameFiling(prompt) || agrees(prompt) : isStepToFiling(payload);
  if (!hasSign || !findRulesFile(checkout.root) || new Mentions(state, sessionId, agentId).has(ISSUE_RULES))
    return false;
  if (!prompt) return true;
  // The client sends a prompt of its own when a background task ends.
  if (prompt.startsWith('<task-notification>')) return false;
  return (await isRequest(prompt)) || (agrees(prompt) && isRequest(offersIn(lastAnswer(transcript))));
}
