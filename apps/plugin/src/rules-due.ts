import { agrees, findRulesFile, preparesToFile, speaksOfFiling } from '@issueops/issue-lint';
import { isObject } from '@issueops/records';
import { Mentions } from '@issueops/store';
import type { Project } from '@issueops/workspace';
import type { Payload } from './protocol';
import { recordsWith } from './transcript-part';

/** The rules' id among what a conversation has been told. */
export const ISSUE_RULES = 'issue-rules';
const TAIL_BYTES = 65_536;

function lastAnswer(transcript: string | null): string {
  const records = recordsWith('"assistant"', transcript, -TAIL_BYTES, TAIL_BYTES);
  const message = records.filter(({ type }) => type === 'assistant').pop()?.message;
  const blocks: unknown[] = isObject(message) && Array.isArray(message.content) ? message.content : [];
  return blocks.map((block) => (isObject(block) && typeof block.text === 'string' ? block.text : '')).join('\n');
}

export const isStepToFiling = ({ tool, command, file }: Payload): boolean =>
  preparesToFile(command ?? (tool === 'Read' ? file : null) ?? '');

/** The client sends a prompt of its own when a background task ends. */
const asksToFile = (prompt: string, transcript: string | null): boolean =>
  !prompt.startsWith('<task-notification>') &&
  (speaksOfFiling(prompt) || (agrees(prompt) && speaksOfFiling(lastAnswer(transcript))));

/** Whether this prompt or tool call shows that issues are about to be filed, by a conversation that lacks the rules. */
export function areRulesDue({ checkout, state }: Project, payload: Payload): boolean {
  const { prompt, sessionId, agentId, transcript } = payload;
  if (!findRulesFile(checkout.root) || !(prompt ? asksToFile(prompt, transcript) : isStepToFiling(payload)))
    return false;
  return !new Mentions(state, sessionId, agentId).has(ISSUE_RULES);
}
