// The entry of every hook. It runs on each prompt, so it holds only the checks that find that there is nothing to do.
import { readFileSync, writeFileSync, writeSync } from 'node:fs';
import { hasNothingToRecall } from '@issueops/lookup';
import { mayTouchIssue } from '@issueops/rules';
import { cachedWorkspace, enableCompileCache, findProject, type Project } from '@issueops/workspace';
import { hasHandovers, runsCli } from './handovers';
import { isRoutine, isWorthLookingUp } from './idle';
import { hasHeldFindings } from './plugin-folder';
import { parsePayload, type Payload, sharesWork } from './protocol';
import { areRulesDue, isStepToFiling } from './rules-due';

const isAfterTool = ({ event }: Payload): boolean => event.startsWith('PostToolUse');

const isChecked = ({ command, dialect }: Payload): boolean => command !== null && mayTouchIssue(command, dialect);

/** Whether a check's findings wait for this prompt, or for the end of this command. */
const settlesFindings = (payload: Payload): boolean =>
  (payload.event === 'UserPromptSubmit' || (isAfterTool(payload) && isChecked(payload))) && hasHeldFindings(payload);

/** Whether the tool call can be ignored without reading any file. */
function isIrrelevant(payload: Payload): boolean {
  if (payload.event === 'PreToolUse') return !isChecked(payload);
  if (!isAfterTool(payload) || payload.file || payload.output) return false;
  return !sharesWork(payload) && !runsCli(payload) && !isStepToFiling(payload);
}

function hasNothingToDo(payload: Payload, project: Project | null): boolean {
  if (payload.event === 'UserPromptSubmit') return !project;
  if (!isAfterTool(payload) || sharesWork(payload)) return false;
  if (project && hasHandovers(project, payload)) return false;
  const workspace = project && cachedWorkspace(project);
  return !workspace || hasNothingToRecall(workspace, payload);
}

async function answer(): Promise<string> {
  if (process.env.ISSUEOPS_DISABLE === '1') return '';
  const payload = parsePayload(readFileSync(0, 'utf8'));
  const hasFindings = settlesFindings(payload);
  if (!hasFindings && isIrrelevant(payload)) return '';
  let project: Project | null = null;
  let failure: unknown;
  try {
    project = findProject(payload.cwd, process.env);
    if (project && !project.settings.enabled) return '';
    const hasRulesWork = hasFindings || (project !== null && (await areRulesDue(project, payload)));
    if (!hasRulesWork && hasNothingToDo(payload, project)) return '';
    if (!hasRulesWork && project && payload.event === 'UserPromptSubmit' && isRoutine(project, payload)) {
      if (!isWorthLookingUp(payload.prompt ?? '')) return '';
      enableCompileCache();
      const output = (await import('./look-up-prompt')).lookUpPrompt(payload, project);
      if (output !== null) return output;
    }
  } catch (error) {
    failure = error;
  }
  enableCompileCache();
  const isStart = payload.event === 'SessionStart' && payload.source !== 'compact' && !payload.agentId;
  const { handleEvent } = await (isStart ? import('./session-start') : import('./handle-event'));
  return handleEvent(payload, project, failure);
}

void answer()
  .then((output) => output && writeFileSync(1, output))
  .catch((error: unknown) => writeSync(2, `issueops: ${String(error)}\n`))
  // Whatever is still open, such as a socket to a server that hangs, must not keep the prompt waiting.
  .finally(() => process.exit(0));
