import type { ParsedScript, SyntaxNode } from 'unbash';
import type { IssueCall } from '../issue';
import { LIMITS, LimitReached } from './limits';
import { HOLE, isKnown, unknownFrom } from './unknown-text';

/** One argument after expansion. */
export interface Argument {
  text: string;
  /** It may really be any number of arguments. */
  spread?: boolean;
  /** It is an item of a PowerShell array, which may have only one. */
  listed?: boolean;
  /** The word of the user's command that gave it. `alone` is false if that word gave others too. */
  origin?: { pos: number; end: number; alone: boolean };
}

/** Whether a command succeeded, if that is known. */
export type Status = boolean | undefined;
export type Jump = 'break' | 'continue' | 'return' | 'exit';

/** What is known at one point of one path through the script. */
export interface State {
  /** A scalar is a list of one. A name that is absent comes from the environment, and is unknown. `@` is the parameters. */
  variables: Map<string, Argument[]>;
  exported: Set<string>;
  functions: Map<string, SyntaxNode>;
  cwd: string;
  files: Map<string, string>;
  /** False once something unknown may have changed the disk. */
  diskIsFresh: boolean;
  input: string;
  output: string;
  /** False after a jump: nothing further runs on this path. */
  live: boolean;
}

export interface ShellContext {
  cwd: string;
  home?: string;
  /** The environment variables that name a folder on Windows, such as TEMP. */
  folders?: Record<string, string | undefined>;
  /** Null means that there is no such file. */
  readFile: (absolutePath: string) => string | null;
  /** The top of the git checkout that holds a folder, if there is one. */
  topLevel?: (folder: string) => string | undefined;
}

export type Dialect = 'bash' | 'powershell';

export type Subject = 'issue' | 'pull request' | 'comment' | 'review' | 'commit message';

/** A call of gh that posts text, with its arguments and the contents of its files. */
export interface Post {
  subject: Subject;
  texts: string[];
  /** Each flag that names a person, a project or the like, with its value: `-a ana`. */
  names: string[];
}

/** One pipeline or compound command at the top of a bash command. */
export interface Step {
  /** Where it is written, and its here-documents. */
  spans: { pos: number; end: number }[];
  /** The files that it may read or write. */
  touched: Set<string>;
  /** Whether it posts, or sets a variable or a function. */
  matters: boolean;
}

export interface Shell {
  dialect: Dialect;
  context: ShellContext;
  state: State;
  calls: IssueCall[];
  posts: Post[];
  /** The paths that the command's words may stand for. */
  named: Set<string>;
  steps: Step[];
  /** The one that is running. */
  step?: Step;
  /** The tokens that gh is given to log in with. */
  logins: Set<string>;
  /** The states of the paths that left by each kind of jump, to be merged in at the jump's target. */
  jumps: Record<Jump, State[]>;
  /** Whether the current words are written out in the user's command and run only once, so that they can be edited. */
  inPlace: boolean;
  /** The values to put back when the running function returns. */
  locals: Map<string, Argument[] | undefined>;
  spent: { steps: number; characters: number; depth: number; temporaryFiles: number };
  run: (node: SyntaxNode | ParsedScript) => Status;
  runText: (source: string) => Status;
}

export const UNKNOWN_LIST: Argument[] = [{ text: HOLE, spread: true }];
export const unknownListFrom = (text: string): Argument[] => [{ text: unknownFrom(text), spread: true }];

/** Counts one step that produced this text against the limits. */
export function spend({ spent, state }: Shell, text = ''): string {
  spent.characters += text.length;
  const names = state.variables.size + state.exported.size + state.functions.size + state.files.size;
  if (++spent.steps > LIMITS.steps || spent.characters > LIMITS.characters) throw new LimitReached();
  if (text.length > LIMITS.size || names > LIMITS.names) throw new LimitReached();
  return text;
}

export function fork(state: State): State {
  const { variables, exported, functions, files } = state;
  return {
    ...state,
    variables: new Map(variables),
    exported: new Set(exported),
    functions: new Map(functions),
    files: new Map(files),
  };
}

/** Merges other paths into the current one. Whatever differs between them becomes unknown. */
export function join(shell: Shell, others: State[]): void {
  for (const other of others.filter(({ live }) => live)) {
    const { state } = shell;
    if (!state.live) {
      shell.state = other;
      continue;
    }
    for (const name of new Set([...state.variables.keys(), ...other.variables.keys()])) {
      const [ours, theirs] = [state.variables.get(name), other.variables.get(name)];
      const same =
        ours === theirs ||
        (ours?.length === 1 && theirs?.length === 1 && !ours[0]?.spread && ours[0]?.text === theirs[0]?.text);
      if (!same)
        state.variables.set(name, unknownListFrom([ours, theirs].flatMap((list) => list?.[0]?.text ?? []).join('')));
    }
    for (const path of new Set([...state.files.keys(), ...other.files.keys()])) {
      const [ours, theirs] = [state.files.get(path), other.files.get(path)];
      if (ours !== theirs) state.files.set(path, unknownFrom(`${ours ?? ''}${theirs ?? ''}`));
    }
    for (const name of new Set([...state.functions.keys(), ...other.functions.keys()])) {
      const [ours, theirs] = [state.functions.get(name), other.functions.get(name)];
      if (theirs && !ours) state.functions.set(name, theirs);
      else if (theirs && ours !== theirs) state.functions.delete(name);
    }
    for (const name of other.exported) state.exported.add(name);
    for (const key of ['cwd', 'input', 'output'] as const)
      if (state[key] !== other[key]) state[key] = unknownFrom(state[key] + other[key]);
    state.diskIsFresh &&= other.diskIsFresh;
  }
}

/** Runs something, and then merges in the paths that left it by these jumps. */
export function catchJumps(shell: Shell, kinds: Jump[], run: () => Status): Status {
  const outer = kinds.map((kind) => shell.jumps[kind].splice(0));
  const status = run();
  const caught = kinds.flatMap((kind, index) => shell.jumps[kind].splice(0, Infinity, ...(outer[index] ?? [])));
  join(shell, caught);
  return caught.length > 0 ? undefined : status;
}

/** Runs something whose variables and folder are restored afterwards. */
export function subshell(shell: Shell, run: () => Status): Status {
  const { variables, exported, functions, cwd, live } = shell.state;
  shell.state = fork(shell.state);
  const status = catchJumps(shell, ['exit', 'return', 'break', 'continue'], run);
  Object.assign(shell.state, { variables, exported, functions, cwd, live });
  return status;
}

/** What something prints. */
export function capture(shell: Shell, run: () => unknown): string {
  const before = shell.state.output;
  shell.state.output = '';
  run();
  const printed = shell.state.output;
  shell.state.output = before;
  return printed;
}

/** Runs words that cannot be corrected in place, such as those of a loop or a function. */
export function notInPlace<T>(shell: Shell, run: () => T): T {
  const { inPlace } = shell;
  shell.inPlace = false;
  const result = run();
  shell.inPlace = inPlace;
  return result;
}

export function print(shell: Shell, text: string): void {
  shell.state.output = spend(shell, shell.state.output + text);
}

export function takeInput({ state }: Shell): string {
  const { input } = state;
  state.input = isKnown(input) ? '' : HOLE;
  return input;
}

export function valueOf({ state }: Shell, name: string): string {
  if (name === 'PWD') return state.cwd;
  const list = state.variables.get(name) ?? UNKNOWN_LIST;
  return list[0]?.text ?? '';
}
