import { recallForTool } from '@issueops/lookup';
import type { Project } from '@issueops/workspace';
import { type Call, orReport, startBackground, updateSession, workspaceFor } from '../call';
import { hasHandovers } from '../handovers';
import { type Payload, type Reply, sharesWork } from '../protocol';
import { awaitHandovers } from './await-handovers';
import { holdFindings } from './held-findings';
import { withRulesIfDue } from './tell-rules';

/** Also runs outside a repository, since the check for secrets applies anywhere. */
export async function preToolUse({ payload, project }: { payload: Payload; project: Project | null }): Promise<Reply> {
  const { checkCommand } = await import('../check-command');
  const verdict = await checkCommand(project, payload.command ?? '', payload.cwd, process.env, payload.dialect);
  if (verdict.context) holdFindings(payload, verdict.context);
  return verdict;
}

export async function postToolUse(call: Call): Promise<Reply> {
  const { payload, project } = call;
  // Teammates can now see the work, so they should see the reasons.
  // A subagent may be in a work tree of its own, which says nothing of where the session is.
  if (sharesWork(payload) && (payload.agentId || updateSession(call, () => ({})))) startBackground(call, 'checkpoint');
  const finishing = hasHandovers(project, payload) && awaitHandovers(call);
  const recalled = await orReport(call, () => recallForTool(workspaceFor(call), payload, payload));
  return { context: await withRulesIfDue(call, [await finishing, recalled].filter(Boolean).join('\n\n')) };
}
