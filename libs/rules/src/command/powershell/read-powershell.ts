import type { IssueCall } from '../../issue';
import type { Site } from '../issue-call';
import { isOverLimit } from '../limits';
import { newShell } from '../read-command';
import type { ShellContext } from '../shell';
import { glanceAt } from './commands';
import { runScript } from './evaluate';
import { BadSyntax, parse } from './parse';

export interface Reading {
  calls: IssueCall[];
  /** Texts that may end up in an issue in a way that could not be followed, to be searched for secrets. */
  untraced: string[];
}

/** This is how gh is given a token, and no part of an issue. */
const LOGIN = /\$env:(?:GH|GITHUB)_\w*TOKEN\s*=\s*(['"])\w+\1/gi;

/** The issues that a PowerShell command would create or edit, as far as that can be known without running anything. */
export function readPowerShell(command: string, context: ShellContext): Reading {
  const files = new Map<string, string | null>();
  const readFile = (path: string): string | null => {
    if (!files.has(path)) files.set(path, context.readFile(path));
    return files.get(path) ?? null;
  };
  const shell = newShell({ ...context, readFile }, 'powershell');
  for (const [name, text] of Object.entries({
    ...context.folders,
    $home: context.folders?.USERPROFILE ?? context.home,
  }))
    if (text) shell.state.variables.set(name, [{ text }]);
  let isWhole = true;
  try {
    runScript(shell, parse(command));
  } catch (error) {
    if (!(error instanceof BadSyntax) && !isOverLimit(error)) throw error;
    isWhole = false;
  }
  const { calls } = shell;
  const unsure = calls.filter(({ title, body }) => [title, body].some((field) => field && field.value === undefined));
  // A call may also be inside a string, for Invoke-Expression or another shell.
  const named = Math.max(1, command.match(/\bissue\W+(?:create|new|edit)\b/gi)?.length ?? 0);
  if (isWhole && calls.length >= named && unsure.length === 0) return { calls, untraced: [] };
  for (const { cwd, site } of unsure) {
    shell.state.cwd = cwd ?? context.cwd;
    for (const { name, value } of (site as Site).flags) if (name === 'body-file') glanceAt(shell, value);
  }
  // The letter of an escape such as `n would otherwise be the start of the next word.
  const written = command.replace(LOGIN, '').replace(/`[nrt]/g, '\n');
  return { calls, untraced: [written, ...[...files.values()].flatMap((text) => text ?? [])] };
}
