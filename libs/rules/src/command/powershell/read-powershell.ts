import { newShell, type Reading, readWith } from '../read-command';
import type { ShellContext } from '../shell';
import { runScript } from './evaluate';
import { parse } from './parse';

/** What a PowerShell command would do with gh, as far as that can be known without running anything. */
export function readPowerShell(command: string, context: ShellContext): Reading {
  const shell = newShell(context, 'powershell');
  for (const [name, text] of Object.entries({
    ...context.folders,
    $home: context.folders?.USERPROFILE ?? context.home,
  }))
    if (text) shell.state.variables.set(name, [{ text }]);
  return readWith(shell, command, () => runScript(shell, parse(command)));
}
