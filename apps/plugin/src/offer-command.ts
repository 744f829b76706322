// Briefings and messages name `issueops` commands, which a user who installed only the plugin does not have.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { isTurnedOn } from '@issueops/records';
import type { Payload, Reply } from './protocol';

/** The client replaces a longer context with a file. */
const MAX_CONTEXT = 10_000;

const script = (): string => join(__dirname, 'cli.js');

/** Gives the Bash tool the command, unless the user has installed their own. */
export function offerCommand(): void {
  const file = process.env.CLAUDE_ENV_FILE;
  const path = `'${script().replaceAll("'", "'\\''")}'`;
  try {
    if (file) appendFileSync(file, `command -v issueops >/dev/null 2>&1 || issueops() { node ${path} "$@"; }\n`);
  } catch {
    // The skills call the script by its path, and need none of this.
  }
}

/** A hook is not told which tools there are. On Windows the client may have this one without being asked. */
function mayHavePowerShell(): boolean {
  const choice = process.env.CLAUDE_CODE_USE_POWERSHELL_TOOL;
  return choice ? isTurnedOn(choice) : process.platform === 'win32';
}

/** Nothing can give the PowerShell tool a command, so each new context is told how to spell it. */
export function withCommandSpelling({ event }: Payload, reply: Reply): Reply {
  const isNewContext = event === 'SessionStart' || (event === 'SubagentStart' && reply.context);
  if (!isNewContext || !mayHavePowerShell()) return reply;
  const path = script().replace(/['‘’‚‛]/g, '$&$&');
  const line = `In PowerShell, run any \`issueops\` command with this in place of that word: node '${path}'`;
  const context = reply.context ? `${reply.context}\n\n${line}` : line;
  return context.length > MAX_CONTEXT ? reply : { ...reply, context };
}
