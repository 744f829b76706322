import { correctCommand, correctInPlace, type Fix, type IssueCall } from '@issueops/rules';
import type { CheckedCall } from './check-calls';

/** The whole command is parsed again after each corrected call. */
const MAX_CALLS = 20;

export interface Correction {
  command: string;
  /** False if it is the gh call alone, taken out of a loop, a function or another shell. */
  whole: boolean;
}

/** The fixes for a call's errors. Null if one edit's issues need different fixes, since a flag applies to all. */
function fixesFor({ numbers }: IssueCall, checked: CheckedCall[]): Fix[] | null {
  const each = checked.map(({ findings }) =>
    findings.flatMap(({ severity, fix }) => (severity === 'error' && fix) || []),
  );
  const fixes = each.find(({ length }) => length) ?? [];
  const alike = each.filter((other) => JSON.stringify(other) === JSON.stringify(fixes));
  return !fixes.length || alike.length >= new Set(numbers).size ? fixes : null;
}

/** Null if there is nothing to fix, or if a call among several cannot be fixed in place. */
export function correct(
  command: string,
  calls: IssueCall[],
  checked: CheckedCall[],
  read: (command: string) => IssueCall[],
): Correction | null {
  if (calls.length > MAX_CALLS) return null;
  let text = command;
  for (const [at, original] of calls.entries()) {
    const ofCall = checked.filter((each) => each.at === at);
    const fixes = fixesFor(original, ofCall);
    if (!fixes) return null;
    if (!fixes.length) continue;
    // An earlier correction moves the words of the later calls.
    const call = text === command ? original : read(text)[at];
    const next = call && correctInPlace(text, call, fixes);
    if (!next) {
      const alone = calls.length === 1 && correctCommand(command, original, fixes);
      return alone ? { command: alone, whole: false } : null;
    }
    text = next;
  }
  return text !== command && read(text).length === calls.length ? { command: text, whole: true } : null;
}
