import { agrees, findRulesFile, mayNameFiling, preparesToFile } from '@issueops/issue-lint';
import { Mentions } from '@issueops/store';
import type { Project } from '@issueops/workspace';
import type { Payload } from './protocol';

/** The rules' id among what a conversation has been told. */
export const ISSUE_RULES = 'issue-rules';

export const isStepToFiling = ({ tool, command, file }: Payload): boolean =>
  preparesToFile(command ?? (tool === 'Read' ? file : null) ?? '');

/** Whether this prompt or tool call shows that issues are about to be filed, by a conversation that lacks the rules. */
export async function areRulesDue({ checkout, state }: Project, payload: Payload): Promise<boolean> {
  const { prompt, sessionId, agentId, transcript } = payload;
  const hasSign = prompt ? mayNameFiling(prompt) || agrees(prompt) : isStepToFiling(payload);
  if (!hasSign || !findRulesFile(checkout.root) || new Mentions(state, sessionId, agentId).has(ISSUE_RULES))
    return false;
  return !prompt || (await import('./about-to-file')).asksToFile(prompt, transcript);
}
