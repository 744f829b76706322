import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { tellSubagent } from '@issueops/workflows';
import { briefAfresh, isFirstBriefing, restore } from '../brief';
import { type Call, cachedWorkspace, sessionOf } from '../call';
import type { Reply } from '../protocol';
import { startUpkeep } from '../start-upkeep';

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

export async function sessionStart(call: Call): Promise<Reply> {
  const { agentId, source, sessionId } = call.payload;
  // A subagent's own compaction: it gets its reminder back, and the main session's state stays as it is.
  if (agentId) return { context: tellSubagent(await cachedWorkspace(call)) };
  if (source === 'compact') return restore(call, sessionOf(call));

  offerCommand();
  const reply = await briefAfresh(call, ({ forked }) => ({ forked: forked || source === 'fork' }));
  if (call.project.sessions.get(sessionId)) startUpkeep(call);
  else isFirstBriefing(call);
  return reply;
}
