import { agrees, findRulesFile, mayNameFiling, preparesToFile } from '@issueops/issue-lint';
import type { Project } from '@issueops/workspace';
import type { Payload } from './protocol';

export const isStepToFiling = ({ tool, command, file }: Payload): boolean =>
  preparesToFile(command ?? (tool === 'Read' ? file : null) ?? '');

/** Whether this prompt or tool call shows that issues are about to be filed, by a conversation that lacks the rules. */
export async function areRulesDue(project: Project, payload: Payload): Promise<boolean> {
  const { prompt } = payload;
  const hasSign = prompt ? mayNameFiling(prompt) || agrees(prompt) : isStepToFiling(payload);
  if (!hasSign || !findRulesFile(project.checkout.root)) return false;
  return (await import('./read-request')).needsRules(project, payload);
}
