import { Mentions } from '@issueops/store';
import { type Call, orReport } from '../call';
import { MAX_CHARS } from '../protocol';
import { ISSUE_RULES } from '../read-request';
import { areRulesDue } from '../rules-due';

export const knowsRules = ({ project, payload }: Call, agentId: string | null): boolean =>
  new Mentions(project.state, payload.sessionId, agentId).has(ISSUE_RULES);

/** Adds the issue rules to a context, once in a conversation. */
export async function withRules(call: Call, context?: string | null): Promise<string> {
  const { project, payload } = call;
  const { rulesGuide } = await import('../check-command');
  const guide = await orReport(call, () => rulesGuide(project, MAX_CHARS - (context?.length ?? 0)));
  const isNew = guide && new Mentions(project.state, payload.sessionId, payload.agentId).claim(ISSUE_RULES);
  return [context, isNew && guide].filter(Boolean).join('\n\n');
}

export const withRulesIfDue = async (call: Call, context: string): Promise<string> =>
  (await areRulesDue(call.project, call.payload)) ? withRules(call, context) : context;
