import type { IssueCall } from '../issue';
import { evaluate, evaluateText } from './evaluate';
import { isOverLimit } from './limits';
import { type Dialect, HOLE, type Shell, type ShellContext } from './shell';

export function newShell(context: ShellContext, dialect: Dialect): Shell {
  const shell: Shell = {
    context,
    dialect,
    state: {
      variables: new Map([['HOME', [{ text: context.home ?? HOLE }]]]),
      exported: new Set(['HOME']),
      functions: new Map(),
      cwd: context.cwd,
      files: new Map(),
      diskIsFresh: true,
      input: HOLE,
      output: '',
      live: true,
    },
    calls: [],
    jumps: { break: [], continue: [], return: [], exit: [] },
    inPlace: true,
    locals: new Map(),
    spent: { steps: 0, characters: 0, depth: 0, temporaryFiles: 0 },
    run: (node) => evaluate(shell, node),
    runText: (source) => evaluateText(shell, source),
  };
  return shell;
}

/** The issues that a bash command would create or edit, as far as that can be known without running anything. */
export function readCommand(command: string, context: ShellContext): IssueCall[] {
  const shell = newShell(context, 'bash');
  try {
    shell.runText(command);
  } catch (error) {
    if (!isOverLimit(error)) throw error;
  }
  return shell.calls;
}
