import type { Command } from '../transcript/events';
import { type CheckKind, parseCheck } from './check-command';
import type { CheckRun } from './last-checks';
import { decidesExit, type Step } from './shell-steps';

const FAILED: Record<CheckKind, RegExp> = {
  test: /\b[1-9]\d* (?:failed|failing|failures?)\b|^(?:--- )?FAIL(?:ED|URES)?\b|^[#ℹ] fail [1-9]|^not ok |test result: FAILED|\b(?:Failures|Failed): +[1-9]|\b[1-9]\d* errors? in [\d.]+s|^AssertionError/m,
  types: /\berror TS\d+|\bFound [1-9]\d* errors?|^[1-9]\d* errors?, |^error(?:\[[\w-]+\])?: |: error: /m,
  lint: /\([1-9]\d* errors?, |^Found [1-9]\d* errors?\.|^[1-9]\d* issues?:|\b[1-9]\d* offenses? detected|Code style issues|[Ww]ould reformat|^ +\d+:\d+ +error |^\S+\.go:\d+:\d+: |^error(?:\[\w+\])?: /m,
  build:
    /\berror TS\d+|Failed to compile|[Bb]uild (?:failed|FAILED)|Compilation (?:error|failed)|^\S+\.go:\d+:\d+: |^error(?:\[\w+\])?: |: error: /m,
};
const RUNNER_FAILED =
  /^npm (?:ERR!|error) |ELIFECYCLE|^error Command failed|^make(?:\[\d+\])?: \*\*\*|ERROR task failed|BUILD FAIL|could not compile|^\*\* \(\w+(?:Error)?\)/m;
const PASSED: Record<CheckKind, RegExp> = {
  test: /\b[1-9]\d* (?:passed|passing)\b|\b0 (?:failures|fail)\b|^ok\s|^OK\b|^PASS$|^[#ℹ] fail 0|All tests passed|^Passed!|BUILD SUCCESS/m,
  types: /Success: no issues|\b0 errors|All checks passed|^ *Finished /m,
  lint: /All checks passed|^0 issues|no offenses|found no issues|All matched files use|No ESLint warnings|\(0 errors|^ *Finished `/m,
  build:
    /[Cc]ompiled successfully|\bbuilt in \d|BUILD SUCCE|Build (?:succeeded|complete)|Successfully built|^ *Finished |^Generated \w+ app/m,
};
const NEVER_RAN =
  /^Exit code 12[67]\b|command not found|is not recognized as (?:a|the) name of a cmdlet|\bcd:.*no such file|Missing script:|No module named pytest|no tests ran|^=+ \d+ deselected in/im;
const NO_OUTPUT = /^\s*(?:\((?:Bash|PowerShell) completed with no output\))?\s*$/;
const SILENT_WHEN_PASSING = /^(?:tsc|vue-tsc|eslint|flake8|shellcheck|go vet|go build)$/;
const SELDOM_FAILS = /^(?:cd|pushd|source|\.|export|set|unset|echo|printf|true|mkdir|head|tail|tee)$/;
const WRAPPER = /^(?:time|env|nice|sudo|cross-env|g?timeout|\w+=.*|-.*|\d+[smh]?)$/;
// eslint-disable-next-line no-control-regex -- terminal colours begin with ESC
const COLOUR = /\u001b\[[\d;]*[a-z]/gi;

/** The checks among a command's steps, each with the index of its step. */
export function checkResults(steps: Step[], event: Command): (CheckRun & { index: number })[] {
  if (event.outcome === 'refused' || event.outcome === 'interrupted') return [];
  const found = steps.flatMap((step, index) => {
    const command = formatStep(step);
    const check = parseCheck(command);
    return check ? [{ ...check, command, index }] : [];
  });
  if (found.length === 0) return [];
  const output = event.output.replace(COLOUR, '');

  /** Whether the output shows a pass or a failure. Null if it shows neither, or could be another check's. */
  const printed = ({ kind, tool, index }: (typeof found)[number]): boolean | null => {
    const others = found.filter((other) => other.index !== index);
    const failure = FAILED[kind].exec(output)?.[0];
    if (failure) return others.some((other) => FAILED[other.kind].test(failure)) ? null : false;
    if (isOnlyLikelyFailure(steps, index) && RUNNER_FAILED.test(output)) return false;
    if (others.some((other) => other.kind === kind)) return null;
    // Output that `head` cut short may hide a later failure.
    if (PASSED[kind].test(output) && !isCutShort(steps, index, output)) return true;
    const isOutputUnfiltered = steps
      .slice(index + 1)
      .every(({ words }) => /^(?:head|tail|cat|tee)$/.test(words[0] ?? ''));
    const silenced = steps.some(({ writesFile }) => writesFile);
    return SILENT_WHEN_PASSING.test(tool) && NO_OUTPUT.test(output) && isOutputUnfiltered && !silenced ? true : null;
  };

  const shown = new Map(found.map((check) => [check, printed(check)]));

  const resultOf = (check: (typeof found)[number]): boolean | null => {
    if (event.outcome === 'background') return null;
    const decides = decidesExit(steps, check.index);
    if (decides && event.outcome === 'succeeded') return true;
    if (NEVER_RAN.test(output) && !FAILED[check.kind].test(output)) return null;
    const own = shown.get(check) ?? null;
    if (!decides) return own;
    const mayHaveFailed = steps.filter(({ words }, at) => decidesExit(steps, at) && !SELDOM_FAILS.test(words[0] ?? ''));
    if (mayHaveFailed.length === 1) return false;
    // In a chain of `&&`, a later check has run only if this one passed.
    return found.some((later) => later.index > check.index && shown.get(later) !== null) || own;
  };
  return found.map((check) => ({ command: check.command, passed: resultOf(check), index: check.index }));
}

const isOnlyLikelyFailure = (steps: Step[], index: number): boolean =>
  steps.every(({ words }, at) => at === index || SELDOM_FAILS.test(words[0] ?? '') || steps[at - 1]?.then === '|');

function isCutShort(steps: Step[], index: number, output: string): boolean {
  const next = steps[index]?.then === '|' ? steps[index + 1]?.words : undefined;
  const limit = Number(/\d+/.exec(next?.join(' ') ?? '')?.[0] ?? 10);
  return next?.[0] === 'head' && output.split('\n').length >= limit;
}

function formatStep({ words }: Step): string {
  const start = words.findIndex((word) => !WRAPPER.test(word));
  return words
    .slice(Math.max(0, start))
    .map((word) => (/[\s|&;()<>*]/.test(word) ? `"${word.replace(/\s+/g, ' ')}"` : word))
    .join(' ');
}
