// The entry of every hook. It runs on each prompt, so it holds only the checks that find that there is nothing to do.
import { readFileSync, writeFileSync, writeSync } from 'node:fs';
import { hasNothingToRecall } from '@issueops/lookup';
import { mayTouchIssue } from '@issueops/rules';
import { cachedWorkspace, enableCompileCache, findProject, type Project } from '@issueops/workspace';
import { hasHandovers, runsCli } from './handovers';
import { isRoutine, isWorthLookingUp } from './idle';
import { parsePayload, type Payload, sharesWork } from './protocol';

const isAfterTool = ({ event }: Payload): boolean => event.startsWith('PostToolUse');

/** Whether the tool call can be ignored without reading any file. */
function isIrrelevant(payload: Payload): boolean {
  if (payload.event === 'PreToolUse') return !mayTouchIssue(payload.command ?? '', payload.dialect);
  return isAfterTool(payload) && !payload.file && !payload.output && !sharesWork(payload) && !runsCli(payload);
}

function hasNothingToDo(payload: Payload, project: Project | null): boolean {
  if (project && !project.settings.enabled) return true;
  if (payload.event === 'UserPromptSubmit') return !project;
  if (!isAfterTool(payload) || sharesWork(payload)) return false;
  if (project && hasHandovers(project, payload)) return false;
  const workspace = project && cachedWorkspace(project);
  return !workspace || hasNothingToRecall(workspace, payload);
}

async function answer(): Promise<string> {
  if (process.env.ISSUEOPS_DISABLE === '1') return '';
  const payload = parsePayload(readFileSync(0, 'utf8'));
  if (isIrrelevant(payload)) return '';
  let project: Project | null = null;
  let failure: unknown;
  try {
    project = findProject(payload.cwd, process.env);
    if (hasNothingToDo(payload, project)) return '';
    if (project && payload.event === 'UserPromptSubmit' && isRoutine(project, payload)) {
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
