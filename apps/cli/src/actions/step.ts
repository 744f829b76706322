import { appendFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RunOptions } from '@issueops/ci';
import type { Env } from '@issueops/github';
import { redact } from '@issueops/records';
import { UsageError } from '@issueops/workspace';

/** action.yml passes each input as an environment variable. */
export const input = (name: string): string => process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';

/** The number in the input "issue". Without one, `fromEvent` gives it. */
export function numberInput(fromEvent: (env: Env) => number | null, missing: string): number {
  const named = input('issue');
  const number = named ? Number(/^#?([1-9]\d{0,8})$/.exec(named)?.[1]) : fromEvent(process.env);
  if (number) return number;
  throw new UsageError(missing);
}

export function booleanInput(name: string, fallback = true): boolean {
  const value = input(name).toLowerCase() || String(fallback);
  if (value !== 'true' && value !== 'false') throw new UsageError(`The input "${name}" must be true or false.`);
  return value === 'true';
}

function append(path: string | undefined, text: string): void {
  if (path) appendFileSync(path, `${text}\n`);
}

export const setOutput = (name: string, value: number | string): void =>
  append(process.env.GITHUB_OUTPUT, `${name}=${value}`);

export const addSummary = (markdown: string): void => append(process.env.GITHUB_STEP_SUMMARY, `${markdown}\n`);

export const log = (text: string): void => void process.stdout.write(`${text}\n`);

/** The runner empties its temporary folder when the job ends. */
export const runOptions = (): RunOptions => ({
  env: process.env,
  token: input('token'),
  issue: input('issue'),
  scratch: mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'issueops-')),
});

/** Makes text safe to print after a prefix of ours. The runner executes `##[command]` anywhere in a line. */
export const logSafe = (text: string): string =>
  redact(text)
    .replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .replaceAll('##[', '## [');

export const logSafeJson = (value: unknown): string => JSON.stringify(value, null, 2).replaceAll('##[', '##\\u005b');

export function annotation(
  level: 'error' | 'warning',
  title: string,
  message: string,
  place?: { file: string; line: number },
): string {
  const escape = (text: string, special = /[%:,]/g): string => logSafe(text).replace(special, encodeURIComponent);
  const where = place ? `file=${escape(place.file)},line=${place.line},` : '';
  return `::${level} ${where}title=${escape(title)}::${escape(message, /%/g)}`;
}
