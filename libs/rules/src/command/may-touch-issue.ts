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
  if (!/\bgh\b/.test(bare)) return false;
  // The verb may come after flags or from a variable, so a command is ruled out only if it clearly has another verb.
  const other = /\b(?:issue|pr)[ \t]+(?!create|new|edit|comment|review|close|reopen|merge)[a-z]/g;
  // A review, a merge and a change of state post text only with a flag for it.
  const posting = /\b(?:create|new|edit|comment)\b/.test(bare) || /[\s(,=]-(?:-body|-subject|[a-z]*[bcft])/i.test(bare);
  return posting && /\b(?:issue|pr)\b/.test(bare.replace(other, ''));
}
