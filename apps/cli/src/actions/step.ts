import { appendFileSync } from 'node:fs';
import { UsageError } from '@issueops/workspace';

/** action.yml hands each input over as a variable. */
export const input = (name: string): string => process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';

export function switchedOn(name: string): boolean {
  const value = input(name).toLowerCase() || 'true';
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
