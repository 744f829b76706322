import { repeat } from '../evaluate';
import { forgetFiles, noteName, writeFile } from '../files';
import { assigning } from '../posts';
import { unknownListFrom, UNKNOWN_LIST, fork, join, spend } from '../shell';
import type { Argument, Shell, State } from '../shell';
import { markVariable, HOLE } from '../unknown-text';
import { forgetAll, linesOf, pathOf, programOf, runCommand } from './commands';
import type { Command, Part, Statement, Word } from './parse';

const KEYWORD = /^(?:if|elseif|else|switch|try|catch|finally|foreach|for|while|do)$/;
const RUNS_BLOCK_AT_ONCE = /^(?:foreach-object|where-object|[%?])$/;
/** A bare word that a program may not get as it is written: a wildcard, `~`, or a short flag that is cut in two. */
const REWRITTEN = /^[~@<]|^-[^-].*[.:]|^-[^-].*\$|^[^'"‘’‚‛“”„]*[*?[>]/s;

/** Environment variables go under the names that bash gives them, where the reader of gh's arguments looks. */
const keyOf = (name: string): string =>
  name.startsWith('env:') ? name.slice(4).toUpperCase() : `$${name.replace(/^(?:script|global|local|private):/, '')}`;
const textOf = (items: Argument[]): string => items.map(({ text }) => text).join(' ');
const asList = (items: Argument[]): Argument[] => items.map((item) => ({ ...item, listed: true }));

/** A block may run any number of times. */
function runBlock(shell: Shell, script: Statement[]): void {
  repeat(shell, () => void runScript(shell, script));
}

function valueOfPart(shell: Shell, part: Part): Argument[] {
  if (typeof part === 'string') return [{ text: part }];
  if ('variable' in part) {
    if (part.variable === 'pwd') return [{ text: shell.state.cwd }];
    const key = keyOf(part.variable);
    const items = shell.state.variables.get(key) ?? UNKNOWN_LIST;
    spend(shell, textOf(items));
    return items.map((item) => ({ ...item, text: markVariable(key, item.text) }));
  }
  if (!part.opener.endsWith('{')) {
    const items = runScript(shell, part.script);
    return part.opener === '@(' ? asList(items) : items;
  }
  if (part.opener === '{') runBlock(shell, part.script);
  return UNKNOWN_LIST;
}

function valueOfWord(shell: Shell, { kind, parts, text }: Word): Argument[] {
  spend(shell, text);
  const values = parts.map((part) => valueOfPart(shell, part));
  const [first = UNKNOWN_LIST] = values;
  if (kind === 'single') return first;
  if (kind === 'splat') return first.every(({ listed }) => listed) ? first : UNKNOWN_LIST;
  const joined = spend(shell, values.map(textOf).join(''));
  if (kind !== 'opaque' && !(kind === 'bare' && REWRITTEN.test(text))) return [{ text: joined }];
  noteName(shell, joined);
  return unknownListFrom(joined);
}

function valueOfList(shell: Shell, words: Word[]): Argument[] {
  const values = words.map((word) => valueOfWord(shell, word));
  if (values.length === 1) return values.flat();
  return values.every(({ length }) => length === 1) ? asList(values.flat()) : UNKNOWN_LIST;
}

/** A program gets each item of a variable as an argument, and `a,b` as one. With quotes or spaces, commas are erratic. */
function programArguments(shell: Shell, words: Word[]): Argument[] {
  const items = valueOfList(shell, words);
  const isTight = words.slice(1).every(({ pos }, at) => pos === (words[at]?.end ?? 0) + 1);
  const isPlain = isTight && words.every(({ text }) => /^\p{L}[\p{L}\d:./_-]*$/u.test(text));
  const joined = isPlain ? [{ text: words.map(({ text }) => text).join(',') }] : UNKNOWN_LIST;
  const fields = words.length === 1 ? items : joined;
  const origin = { pos: words[0]?.pos ?? 0, end: words.at(-1)?.end ?? 0, alone: fields.length === 1 };
  return fields.map((field) => ({ ...field, origin: words[0]?.kind === 'opaque' ? undefined : origin }));
}

/** For an expression that is not evaluated: runs the commands in it, and forgets all that it may change. */
function skim(shell: Shell, words: Word[]): Argument[] {
  const source = words.map(({ text }) => text).join(' ');
  const values = words.map((word) => valueOfWord(shell, word));
  for (const { text } of values.flat()) noteName(shell, text);
  if (/\+\+|--|=|\.\w+ \(/.test(source)) {
    for (const part of words.flatMap(({ parts }) => parts))
      if (typeof part !== 'string' && 'variable' in part) shell.state.variables.set(keyOf(part.variable), UNKNOWN_LIST);
  }
  if (/(?:\.|::)\w+ \(/.test(source)) forgetFiles(shell);
  if (/::SetEnvironmentVariable/i.test(source)) shell.state.variables.set('GH_REPO', UNKNOWN_LIST);
  return unknownListFrom(textOf(values.flat()));
}

function runKeyword(shell: Shell, words: Word[]): Argument[] {
  const member = /^\(\s*\$(\w+)\s+in\b/i.exec(words[1]?.text ?? '')?.[1];
  if (member) shell.state.variables.set(keyOf(member.toLowerCase()), UNKNOWN_LIST);
  repeat(shell, () => void words.forEach((word) => valueOfWord(shell, word)));
  return UNKNOWN_LIST;
}

function outputOf(shell: Shell, { caller, lists }: Command, input: Argument[] | undefined): Argument[] {
  const [head = [], ...rest] = lists;
  const words = lists.flat();
  const spelled = head[0]?.text.toLowerCase() ?? '';
  if (!caller && KEYWORD.test(spelled)) return runKeyword(shell, words);
  if (spelled === 'return' && rest.length > 0) return outputOf(shell, { lists: rest, redirects: [] }, input);
  // Any other block may run later, in another folder and with other values in its variables.
  if (!RUNS_BLOCK_AT_ONCE.test(spelled) && words.some(({ text }) => text.startsWith('{'))) forgetAll(shell);
  if (/^(?:function|filter)$/.test(spelled))
    shell.state.variables.set(`function:${words[1]?.text.toLowerCase()}`, UNKNOWN_LIST);

  if (!caller && (head[0]?.kind !== 'bare' || /^[-+![$\d]/.test(spelled))) {
    const isLiteral = head.every(({ kind, text }) => kind !== 'bare' || /^[1-9]\d{0,8}$/.test(text));
    const isValue = rest.length === 0 && isLiteral && head.every(({ kind }) => kind !== 'opaque');
    return isValue ? valueOfList(shell, head) : skim(shell, words);
  }
  const name = spelled === '?' ? spelled : textOf(valueOfList(shell, head)).toLowerCase();
  const expand = programOf(name) ? programArguments : valueOfList;
  const args = rest.flatMap((list) => expand(shell, list));
  return runCommand(shell, name, args, input);
}

function runPipeline(shell: Shell, commands: Command[]): Argument[] {
  let items: Argument[] | undefined;
  for (const command of commands) {
    spend(shell);
    items = outputOf(shell, command, items);
    for (const { operator, target } of command.redirects) {
      const isOutput = /^[1*]?>/.test(operator);
      if (target && target.text.toLowerCase() !== '$null') {
        const path = pathOf(textOf(valueOfWord(shell, target)));
        writeFile(shell, path, isOutput ? linesOf(items) : HOLE, operator.endsWith('>>'));
      }
      if (isOutput) items = [];
    }
  }
  return items ?? [];
}

function runChain(shell: Shell, chain: Statement['chain']): Argument[] {
  const skipped: State[] = [];
  const outputs = chain.map(({ operator, commands }, at) => {
    if (operator !== chain[at - 1]?.operator) join(shell, skipped.splice(0));
    if (operator) skipped.push(fork(shell.state));
    return runPipeline(shell, commands);
  });
  join(shell, skipped);
  return chain.length === 1 ? outputs.flat() : UNKNOWN_LIST;
}

/** `+=` adds items to a list, and text to a string. */
function sum(shell: Shell, left: Argument[], right: Argument[]): Argument[] {
  if (left.length !== 1 || left[0]?.listed) return asList([...left, ...right]);
  const isText = !left[0]?.spread && !/^\d+$/.test(textOf(left));
  return isText ? [{ text: spend(shell, textOf(left) + textOf(right)) }] : unknownListFrom(textOf([...left, ...right]));
}

function runStatement(shell: Shell, { assigns, chain }: Statement): Argument[] {
  const items = assigning(shell, keyOf(assigns?.name ?? ''), () => runChain(shell, chain));
  if (!assigns) return items;
  const { variables, exported } = shell.state;
  const key = keyOf(assigns.name);
  const old = variables.get(key) ?? UNKNOWN_LIST;
  const value = assigns.operator === '=' ? items : assigns.operator === '+=' ? sum(shell, old, items) : UNKNOWN_LIST;
  spend(shell, textOf(value));
  variables.set(key, assigns.plain && key !== '$null' ? value : UNKNOWN_LIST);
  if (assigns.name.startsWith('env:')) exported.add(key);
  // In parentheses an assignment has a value, and elsewhere it has none.
  return UNKNOWN_LIST;
}

/** Follows the statements without running any of them, and returns what they write to the pipeline. */
export function runScript(shell: Shell, script: Statement[]): Argument[] {
  return script.flatMap((statement) => runStatement(shell, statement));
}
