// The entry of every hook. It runs on each prompt, so it holds only what tells that there is nothing to do.
import { readFileSync, writeFileSync, writeSync } from 'node:fs';
import { recallForFile } from '@issueops/lookup';
import { mayTouchIssue } from '@issueops/rules';
import { findProject, type Project } from '@issueops/workspace';
import { isIdle } from './idle';
import { loadBundle } from './load-bundle';
import { formatReply, parsePayload, type Payload } from './protocol';
import { takeReadyBriefing } from './ready-briefing';
import { sharesWork } from './shares-work';

async function answer(): Promise<string> {
  if (process.env.ISSUEOPS_DISABLE === '1') return '';
  let payload: Payload | undefined;
  let project: Project | null = null;
  let trouble: unknown;
  try {
    payload = parsePayload(readFileSync(0, 'utf8'));
    if (payload.event === 'PreToolUse' && !mayTouchIssue(payload.command ?? '')) return '';
    if (payload.event === 'PostToolUse' && (payload.file || !sharesWork(payload))) {
      const context = payload.file && recallForFile(payload.cwd, process.env, payload, payload.file);
      return context ? formatReply(payload.event, { context }, []) : '';
    }
    project = findProject(payload.cwd, process.env);
    if (project && !project.settings.enabled) return '';
    if (payload.event === 'UserPromptSubmit' && (!project || isIdle(project, payload))) return '';
    const ready = project && takeReadyBriefing(project, payload);
    if (ready) return formatReply(payload.event, ready, []);
  } catch (error) {
    if (!payload) throw error;
    trouble = error;
  }
  return loadBundle('events', payload.event).handle(payload, project, trouble);
}

void answer()
  .then((output) => output && writeFileSync(1, output))
  .catch((error: unknown) => writeSync(2, `issueops: ${String(error)}\n`))
  // Whatever is still open, such as a socket to a server that hangs, must not keep the prompt waiting.
  .finally(() => process.exit(0));
