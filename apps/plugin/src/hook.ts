// The entry of every hook. It runs on each prompt, so it holds only the checks that find that there is nothing to do.
import { readFileSync, writeFileSync, writeSync } from 'node:fs';
import { isUncovered } from '@issueops/lookup';
import { mayTouchIssue } from '@issueops/rules';
import { cachedWorkspace, enableCompileCache, findProject, type Project } from '@issueops/workspace';
import { isIdle } from './idle';
import { parsePayload, type Payload } from './protocol';

const PUSH = /\bgit(?:\s+-[Cc]\s+(?:"[^"]*"|'[^']*'|\S+)|\s+--[\w=-]+)*\s+push\b/;
const NEW_PULL_REQUEST = /\bgh(?:\s+(?:-R|--repo)[\s=]\S+)?\s+pr\s+(?:create|new)\b/;

/** Whether a tool call pushed, or opened a pull request. A false positive costs only an early checkpoint. */
const sharesWork = ({ tool, command }: Payload): boolean =>
  Boolean(tool?.endsWith('create_pull_request')) ||
  [PUSH, NEW_PULL_REQUEST].some((pattern) => pattern.test(command ?? ''));

/** Whether the tool call can be ignored without reading any file. */
function isIrrelevant(payload: Payload): boolean {
  if (payload.event === 'PreToolUse') return !mayTouchIssue(payload.command ?? '');
  return payload.event === 'PostToolUse' && !payload.file && !sharesWork(payload);
}

function hasNothingToDo(payload: Payload, project: Project | null): boolean {
  if (project && !project.settings.enabled) return true;
  if (payload.event === 'UserPromptSubmit') return !project || isIdle(project, payload);
  if (payload.event !== 'PostToolUse' || !payload.file) return false;
  const workspace = project && cachedWorkspace(project);
  return !workspace || isUncovered(workspace, payload.file);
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
