import type { IssueCall } from '../issue';
import { evaluate, evaluateText } from './evaluate';
import { LimitReached } from './limits';
import { HOLE, type Shell, type ShellContext } from './shell';

/** The issues that a bash command would create or edit, as far as that can be known without running anything. */
export function readCommand(command: string, context: ShellContext): IssueCall[] {
  const shell: Shell = {
    context,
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
  try {
    shell.runText(command);
  } catch (error) {
    // A RangeError is the engine's own limit on the stack or on a string.
    if (!(error instanceof LimitReached) && (error as Error).name !== 'RangeError') throw error;
  }
  return shell.calls;
}
