import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { subagentReminder } from '@issueops/lookup';
import { interruptedSessions } from '@issueops/sessions';
import { cachedWorkspace } from '@issueops/workspace';
import { briefFromGitHub, isFirstBriefing, restore } from '../brief';
import { type Call, orReport, sessionOf, startBackground, thisClient, updateSession, workspaceFor } from '../call';
import { isFirstTime } from '../once';
import type { Reply } from '../protocol';
import { noteCompaction } from './pre-compact';

/** Briefings name `issueops` commands, so the Bash tool gets one, unless the user has installed their own. */
function offerCommand(): void {
  const file = process.env.CLAUDE_ENV_FILE;
  const script = `'${join(__dirname, 'cli.js').replaceAll("'", "'\\''")}'`;
  try {
    if (file) appendFileSync(file, `command -v issueops >/dev/null 2>&1 || issueops() { node ${script} "$@"; }\n`);
  } catch {
    // The skills call the script by its path, and need none of this.
  }
}

const AUTO_CAPTURE_HINT =
  'A model can record each session’s decisions for you, for at most $1 a day. To turn that on, run `/plugin configure issueops` and set autoCapture to local or team.';

async function saveInterrupted(call: Call): Promise<void> {
  for (const session of interruptedSessions(call.project, call.payload.sessionId))
    (await import('../work')).saveLeftOff(workspaceFor(call), session);
}

/** Shown once for each user, not for each project. */
function hintAtAutoCapture({ project: { settings, errors, env }, advice }: Call): void {
  const couldOptIn = settings.autoCapture === 'off' && !errors.length && env.GITHUB_ACTIONS !== 'true';
  if (couldOptIn && isFirstTime(AUTO_CAPTURE_HINT)) advice.push(AUTO_CAPTURE_HINT);
}

export const subagentStart = (call: Call): Reply => ({ context: subagentReminder(workspaceFor(call)) });

export async function sessionStart(call: Call): Promise<Reply> {
  const { agentId, source } = call.payload;
  // A subagent's own compaction: it gets its reminder back, and the main session's state stays as it is.
  if (agentId) return subagentStart(call);
  if (source === 'compact') {
    const hasCache = cachedWorkspace(call.project) !== null;
    // After `/compact` no hook has run yet, and the transcript still holds what was removed.
    if (!sessionOf(call).pending_restore) await noteCompaction(call);
    const session = sessionOf(call);
    // With no cache at all, as in a folder that cannot be written, only GitHub has the decisions.
    return hasCache ? restore(call, session) : briefFromGitHub(call, session.snapshot);
  }

  offerCommand();
  const isSaved = updateSession(call, ({ forked }) => ({ forked: forked || source === 'fork', client: thisClient() }));
  if (isSaved) await orReport(call, () => saveInterrupted(call));
  const reply = await briefFromGitHub(call);
  hintAtAutoCapture(call);
  if (isSaved) startBackground(call, 'sync');
  else isFirstBriefing(call);
  return reply;
}
