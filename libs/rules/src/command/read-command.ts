import type { IssueCall } from '../issue';
import { evaluate, evaluateText } from './evaluate';
import { BadSyntax, isOverLimit } from './limits';
import { type Outgoing, outgoingOf } from './outgoing';
import type { Dialect, Shell, ShellContext } from './shell';
import { HOLE } from './unknown-text';

export interface Reading {
  /** The issues that would be created or edited. */
  calls: IssueCall[];
  outgoing: () => Outgoing;
}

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
    posts: [],
    named: new Set(),
    steps: [],
    logins: new Set(),
    jumps: { break: [], continue: [], return: [], exit: [] },
    inPlace: true,
    locals: new Map(),
    spent: { steps: 0, characters: 0, depth: 0, temporaryFiles: 0 },
    run: (node) => evaluate(shell, node),
    runText: (source) => evaluateText(shell, source),
  };
  return shell;
}

/** Follows a command until its end, a limit or syntax that is not known. */
export function readWith(shell: Shell, command: string, follow: () => unknown): Reading {
  let isWhole = true;
  try {
    follow();
  } catch (error) {
    if (!(error instanceof BadSyntax) && !isOverLimit(error)) throw error;
    isWhole = false;
  }
  return { calls: shell.calls, outgoing: () => outgoingOf(shell, command, isWhole) };
}

/** What a bash command would do with gh, as far as that can be known without running anything. */
export function readCommand(command: string, context: ShellContext): Reading {
  const shell = newShell(context, 'bash');
  return readWith(shell, command, () => shell.runText(command));
}
