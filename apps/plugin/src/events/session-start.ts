import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { recallWorkspace, tellSubagent } from '@issueops/workflows';
import { briefAfresh, isFirstBriefing, restore } from '../brief';
import { type Call, cachedWorkspace, sessionOf, thisClient, updateSession } from '../call';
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
  const { agentId, source } = call.payload;
  // A subagent's own compaction: it gets its reminder back, and the main session's state stays as it is.
  if (agentId) return { context: tellSubagent(cachedWorkspace(call)) };
  if (source === 'compact') {
    const session = sessionOf(call);
    // With no cache at all, as in a folder that cannot be written, only GitHub has the decisions.
    return recallWorkspace(call.project) ? restore(call, session) : briefAfresh(call, session.snapshot);
  }

  offerCommand();
  const isSaved = updateSession(call, ({ forked }) => ({ forked: forked || source === 'fork', client: thisClient() }));
  const reply = await briefAfresh(call);
  if (isSaved) startUpkeep(call);
  else isFirstBriefing(call);
  return reply;
}
