/** A linear first look, for the hook's idle path. It errs towards true: only `readCommand` can tell. */
export function mayTouchIssue(command: string): boolean {
  // Unquoting this much would take longer than the reader takes to refuse it.
  if (command.length > 500_000) return true;
  const bare = command.replace(/\\\r?\n|\$(?=['"])|['"\\]/g, '');
  // An escape such as $'\x67' can spell any word.
  if (command.includes("$'") && /\\[xuU0-7]/.test(command)) return true;
  if (!/\bgh\b/.test(bare) || !/\bissue\b/.test(bare)) return false;
  // The verb may come after flags or from a variable, so only the uses that plainly have another are ruled out.
  const other =
    /\bissue[ \t]+(?:list|ls|view|status|comment|close|reopen|delete|develop|lock|unlock|pin|unpin|transfer)\b/g;
  return /\b(?:create|new|edit)\b/.test(bare) && /\bissue\b/.test(bare.replace(other, ''));
}
