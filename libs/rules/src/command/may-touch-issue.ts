import type { Dialect } from './shell';

/** A cheap check for the hook's fast path. It can give false positives, which `readCommand` then rules out. */
export function mayTouchIssue(command: string, dialect: Dialect = 'bash'): boolean {
  // Unquoting this much would take longer than the reader takes to refuse it.
  if (command.length > 500_000) return true;
  const bare =
    dialect === 'bash'
      ? command.replace(/\\\r?\n|\$(?=['"])|['"\\]/g, '')
      : command.toLowerCase().replace(/['"`‘’‚‛“”„]/g, '');
  // An escape such as $'\x67' can spell any word.
  if (command.includes("$'") && /\\[xuU0-7]/.test(command)) return true;
  if (!/\bgh\b/.test(bare) || !/\bissue\b/.test(bare)) return false;
  // The verb may come after flags or from a variable, so a command is ruled out only if it clearly has another verb.
  const other =
    /\bissue[ \t]+(?:list|ls|view|status|comment|close|reopen|delete|develop|lock|unlock|pin|unpin|transfer)\b/g;
  return /\b(?:create|new|edit)\b/.test(bare) && /\bissue\b/.test(bare.replace(other, ''));
}
