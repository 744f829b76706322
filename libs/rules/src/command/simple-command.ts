import type { Assignment, Command, Redirection } from 'unbash';
import { forgetFiles, noteName, readFile, writeFile } from './files';
import { assigning } from './posts';
import { runProgram } from './programs';
import { UNKNOWN_LIST, capture, notInPlace, catchJumps, print } from './shell';
import type { Argument, Shell, Status } from './shell';
import { HOLE } from './unknown-text';
import { expandHereDoc, expandText, expandWord } from './words';

const DECLARATIONS = new Set(['export', 'local', 'declare', 'typeset', 'readonly']);

/** The file descriptor that is redirected, or -1 if a variable names it. */
function streamOf({ operator, descriptor }: Redirection): number {
  if (descriptor) return descriptor.type === 'FileDescriptor' ? descriptor.value : -1;
  return operator.startsWith('<') ? 0 : 1;
}

function targetOf(shell: Shell, redirect: Redirection): string {
  if (redirect.type === 'HereDoc') return expandHereDoc(shell, redirect);
  return redirect.target ? expandText(shell, redirect.target) : HOLE;
}

/** The positions in a function or a nested script are not the step's own. */
const isWrittenInStep = ({ inPlace, step }: Shell, { pos }: Redirection): boolean =>
  inPlace && pos >= (step?.spans[0]?.pos ?? Infinity);

function inputOf(shell: Shell, { operator, type }: Redirection, target: string): string | null {
  if (operator === '<') {
    noteName(shell, target);
    return readFile(shell, target);
  }
  if (operator === '<<<') return `${target}\n`;
  return type === 'HereDoc' ? target : HOLE;
}

export function redirected(shell: Shell, redirects: readonly Redirection[], run: () => Status): Status {
  let input: string | undefined;
  let destination: string | undefined;
  let mixed = false;
  for (const redirect of redirects) {
    const { operator } = redirect;
    const stream = streamOf(redirect);
    if (redirect.type === 'HereDoc' && isWrittenInStep(shell, redirect)) shell.step?.spans.push(redirect.body);
    const text = targetOf(shell, redirect);
    if (operator.startsWith('<')) {
      if (stream !== 0) continue;
      const content = inputOf(shell, redirect, text);
      if (content === null) {
        // The file may be there after all, and then the command does run.
        forgetFiles(shell);
        return false;
      }
      input = content;
    } else if (operator === '>&' && /^[\d-]+$/.test(text)) {
      if (stream === 1 && text !== '1') destination = '/dev/null';
    } else if (text !== '/dev/stdout') {
      writeFile(shell, text, stream === 1 ? '' : HOLE, operator.endsWith('>>'));
      if (stream === 1) destination = text;
      else mixed ||= text === destination;
    }
  }
  const outer = shell.state.input;
  if (input !== undefined) shell.state.input = input;
  let status: Status;
  if (destination === undefined) status = run();
  else {
    const printed = capture(shell, () => (status = run()));
    writeFile(shell, destination, mixed ? HOLE : printed, true);
  }
  if (input !== undefined) shell.state.input = outer;
  return status;
}

function assign(shell: Shell, { name, value, append, index }: Assignment): void {
  const list: Argument[] =
    value.type === 'ArrayValue'
      ? value.elements.flatMap((word) => expandWord(shell, word))
      : [{ text: assigning(shell, name, () => expandText(shell, value)) }];
  const { variables } = shell.state;
  const old = variables.get(name) ?? UNKNOWN_LIST;
  const keyed = value.type === 'ArrayValue' && value.elements.some(({ text }) => text.startsWith('['));
  if (index || keyed) variables.set(name, UNKNOWN_LIST);
  else if (!append) variables.set(name, list);
  else if (value.type === 'ArrayValue') variables.set(name, [...old, ...list]);
  else variables.set(name, [{ ...old[0], text: (old[0]?.text ?? '') + (list[0]?.text ?? '') }, ...old.slice(1)]);
}

function declare(shell: Shell, keyword: string, { args }: Command): Status {
  const options = args.map(({ text }) => (text.startsWith('-') ? text : '')).join('');
  for (const argument of args.filter(({ text }) => !text.startsWith('-'))) {
    const [name = '', ...value] =
      argument.type === 'Assignment' ? [argument.name] : expandText(shell, argument).split('=');
    if (keyword !== 'export' && keyword !== 'readonly' && !options.includes('g') && !shell.locals.has(name)) {
      shell.locals.set(name, shell.state.variables.get(name));
    }
    if (argument.type === 'Assignment') assign(shell, argument);
    else if (value.length > 0) shell.state.variables.set(name, [{ text: value.join('=') }]);
    else if (keyword === 'local') shell.state.variables.set(name, []);
    if (/[^-axrg]/.test(options)) shell.state.variables.set(name, UNKNOWN_LIST);
    if (keyword === 'export' || options.includes('x')) shell.state.exported.add(name);
  }
  return true;
}

function restore({ state }: Shell, saved: Shell['locals']): void {
  for (const [name, value] of saved) {
    if (value) state.variables.set(name, value);
    else state.variables.delete(name);
  }
}

function invoke(shell: Shell, words: Argument[]): Status {
  const body = shell.state.functions.get(words[0]?.text ?? '');
  if (!body) return runProgram(shell, words);
  const outer = shell.locals;
  shell.locals = new Map([['@', shell.state.variables.get('@')]]);
  shell.state.variables.set('@', words.slice(1));
  const status = notInPlace(shell, () => catchJumps(shell, ['return'], () => shell.run(body)));
  restore(shell, shell.locals);
  shell.locals = outer;
  return status;
}

export function runSimpleCommand(shell: Shell, command: Command): Status {
  const { name, args, redirects } = command;
  const assignments = command.prefix.filter((node) => node.type === 'Assignment');
  if (!name) {
    for (const assignment of assignments) assign(shell, assignment);
    return redirected(shell, redirects, () => {
      // This is `$(<file)`.
      if (assignments.length === 0 && redirects[0]?.operator === '<') print(shell, shell.state.input);
      return assignments.some(({ text }) => /\$\(|`/.test(text)) ? undefined : true;
    });
  }
  if (DECLARATIONS.has(name.value)) return declare(shell, name.value, command);
  const words = [name, ...args].flatMap((word) => (word.type === 'Word' ? expandWord(shell, word) : UNKNOWN_LIST));
  return redirected(shell, redirects, () => {
    const saved = new Map(assignments.map(({ name }) => [name, shell.state.variables.get(name)]));
    const newlyExported = [...saved.keys()].filter((name) => !shell.state.exported.has(name));
    for (const assignment of assignments) assign(shell, assignment);
    for (const name of newlyExported) shell.state.exported.add(name);
    const status = invoke(shell, words);
    for (const name of newlyExported) shell.state.exported.delete(name);
    restore(shell, saved);
    return status;
  });
}
