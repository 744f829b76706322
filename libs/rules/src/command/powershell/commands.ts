import { forgetFiles, locate, noteName, readFile, writeFile } from '../files';
import { runProgram } from '../programs';
import { unknownListFrom, UNKNOWN_LIST, capture } from '../shell';
import type { Argument, Shell } from '../shell';
import { HOLE, isKnown } from '../unknown-text';

/** What a command writes to the pipeline, given its arguments and what was piped to it. */
type Cmdlet = (shell: Shell, words: Argument[], input: Argument[] | undefined) => Argument[];

const SWITCH = /^(?:raw|nonewline|force|append)$/;
const WRITES_NO_FILE =
  /^(?:(?:get|test|select|where|sort|measure|format|convertto|convertfrom|join|split|resolve)-\w+|write-(?:host|warning|error|verbose)|out-(?:null|string|host)|start-sleep|foreach-object|[%?]|ls|dir|pwd)$/;
const SHOWS_NO_FILE = /^(?:test-path|remove-item|rm|del)$/;
const SETS_VARIABLES = /^(?:\w+-variable|sv|set|nv|rv|clv|iex|invoke-(?:expression|command)|tee(?:-object)?|.*\.ps1)$/;
const NAMES_VARIABLE = /^(?:-(?:\w+variable|[oewip]v)$|(?:env|variable):)/i;

/** A file or a program gets each item on a line of its own. */
export const linesOf = (items: Argument[]): string => items.map(({ text }) => `${text}\n`).join('');

function forgetVariables({ state }: Shell): void {
  for (const name of state.variables.keys()) state.variables.set(name, UNKNOWN_LIST);
}

/** For code that is not followed, which may also change folder. */
export function forgetAll(shell: Shell): void {
  forgetVariables(shell);
  forgetFiles(shell);
  shell.state.cwd = HOLE;
}

/** The arguments by parameter. Undefined if one is not among these, or may be any number of arguments. */
function bind(words: Argument[], positional: string[], named: string[] = []): Map<string, string> | undefined {
  if (words.some(({ spread, listed }) => spread ?? listed)) return undefined;
  const bound = new Map<string, string>();
  const operands: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const text = words[at]?.text ?? '';
    const name = /^-(\w+)$/.exec(text.toLowerCase())?.[1]?.replace(/^(?:literal|file)path$/, 'path');
    if (!name) operands.push(text);
    else if (![...positional, ...named, 'erroraction'].includes(name)) return undefined;
    else bound.set(name, SWITCH.test(name) ? '' : (words[++at]?.text ?? HOLE));
  }
  const free = positional.filter((name) => !bound.has(name));
  operands.forEach((text, at) => bound.set(free[at] ?? '', text));
  return operands.length <= free.length && /^utf-?8(?:nobom)?$/i.test(bound.get('encoding') ?? 'utf8')
    ? bound
    : undefined;
}

/** Cmdlets take either slash on every system. A wildcard, `~` or a drive such as `Temp:` is not followed. */
export const pathOf = (text = HOLE): string => (/[*?[]|^~|^\w\w+:/.test(text) ? HOLE : text.replaceAll('\\', '/'));

const setLocation: Cmdlet = (shell, words) => {
  const path = pathOf(bind(words, ['path'])?.get('path'));
  shell.state.cwd = (/^[-+]$/.test(path) ? undefined : locate(shell, path)) ?? HOLE;
  return [];
};

const getContent: Cmdlet = (shell, words) => {
  const bound = bind(words, ['path'], ['raw', 'encoding']);
  const text = bound ? readFile(shell, pathOf(bound.get('path'))) : null;
  if (!text || !isKnown(text)) return unknownListFrom(text ?? '');
  if (bound?.has('raw')) return [{ text }];
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  return lines.map((line) => ({ text: line }));
};

const joinPath: Cmdlet = (_, words, input) => {
  const bound = input ? undefined : bind(words, ['path', 'childpath']);
  const [folder, name] = [bound?.get('path'), bound?.get('childpath')];
  return folder && name ? [{ text: `${folder.replace(/[\\/]$/, '')}/${name.replace(/^[\\/]/, '')}` }] : UNKNOWN_LIST;
};

const writing =
  (appends: boolean, positional: string[]): Cmdlet =>
  (shell, words, input) => {
    const bound = bind(words, positional, ['encoding', 'nonewline', 'force', 'append']);
    const items = input ?? [{ text: bound?.get('value') ?? HOLE }];
    const text = bound?.has('nonewline') ? items.map((item) => item.text).join('') : linesOf(items);
    writeFile(shell, pathOf(bound?.get('path')), text, appends || bound?.has('append'));
    return [];
  };

const CMDLETS: [RegExp, Cmdlet][] = [
  [/^(?:set-location|push-location|cd|chdir|sl|pushd)$/, setLocation],
  [/^(?:pop-location|popd|cd\W.*)$/, (shell) => setLocation(shell, [], undefined)],
  [/^(?:get-content|gc|cat|type)$/, getContent],
  [/^join-path$/, joinPath],
  [/^set-content$/, writing(false, ['path', 'value'])],
  [/^add-content$/, writing(true, ['path', 'value'])],
  [/^out-file$/, writing(false, ['path', 'encoding'])],
  [
    /^(?:write-output|echo)$/,
    (_, words, input) => (input || words.some(({ text }) => text.startsWith('-')) ? UNKNOWN_LIST : words),
  ],
];

function runNative(shell: Shell, program: string, words: Argument[], input: Argument[] | undefined): Argument[] {
  shell.state.input = input ? linesOf(input) : HOLE;
  const printed = capture(shell, () => runProgram(shell, [{ text: program }, ...words]));
  return isKnown(printed) ? [{ text: printed.trimEnd() }] : unknownListFrom(printed);
}

/** The name of gh or git, however it is spelled. */
export const programOf = (name: string): string | undefined => /(?:^|[\\/])(gh|git)(?:\.exe)?$/.exec(name)?.[1];

/** Runs a cmdlet, a function or a program, whose name is in lower case. */
export function runCommand(shell: Shell, name: string, words: Argument[], input: Argument[] | undefined): Argument[] {
  const isScript = !isKnown(name) || shell.state.variables.has(`function:${name}`) || SETS_VARIABLES.test(name);
  const program = programOf(name);
  if (program && !isScript) return runNative(shell, program, words, input);
  if (!SHOWS_NO_FILE.test(name)) for (const { text } of [...words, ...(input ?? [])]) noteName(shell, text);
  if (isScript) forgetAll(shell);
  else if (words.some(({ text }) => NAMES_VARIABLE.test(text))) forgetVariables(shell);
  const cmdlet = isScript ? undefined : CMDLETS.find(([pattern]) => pattern.test(name))?.[1];
  if (cmdlet) return cmdlet(shell, words, input);
  if (!WRITES_NO_FILE.test(name)) forgetFiles(shell);
  return unknownListFrom(linesOf(input ?? []));
}
