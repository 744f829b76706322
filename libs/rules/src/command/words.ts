import { forEachChild } from 'unbash';
import type { HereDoc, ParameterExpansionPart, ParsedScript, SyntaxNode, Word, WordPart } from 'unbash';
import { temporaryPath, writeFile } from './files';
import { LIMITS } from './limits';
import { UNKNOWN_LIST, capture, notInPlace, fork, join, spend, subshell, valueOf } from './shell';
import type { Argument, Shell } from './shell';
import { markVariable, unknownFrom, HOLE, isKnown } from './unknown-text';

const one = (text: string): Argument[] => [{ text }];
const joined = (list: Argument[]): string => list.map(({ text }) => text).join(' ');

function outputOf(shell: Shell, script: ParsedScript | undefined): string {
  if (!script) return HOLE;
  return capture(shell, () => subshell(shell, () => shell.run(script)));
}

function trimNewlines(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  return text.slice(0, end);
}

/** For syntax that is not evaluated: runs the substitutions in it, and forgets the variables that it may assign. */
export function skim(shell: Shell, node: SyntaxNode): void {
  spend(shell);
  if (node.type === 'CommandExpansion' || node.type === 'ArithmeticCommandExpansion')
    return void notInPlace(shell, () => outputOf(shell, node.script));
  if (node.type === 'ArithmeticUnary' || node.type === 'ArithmeticBinary') {
    const target = node.type === 'ArithmeticUnary' ? node.operand : node.left;
    const assigns = /^(?:\+\+|--|[-+*/%&|^]?=|<<=|>>=)$/.test(node.operator);
    if (assigns && target.type === 'ArithmeticWord')
      shell.state.variables.set(target.value.replace(/\[.*/s, ''), UNKNOWN_LIST);
  }
  forEachChild(node, (child) => void skim(shell, child));
}

function lookUp(shell: Shell, name: string, index?: string): Argument[] {
  const { variables } = shell.state;
  if (name === '@' || name === '*') return lookUpAll(shell, '@', name);
  if (index === '@' || index === '*') return lookUpAll(shell, name, index);
  const isParameter = /^[1-9]\d*$/.test(name);
  if (!isParameter && index === undefined) return one(markVariable(name, valueOf(shell, name)));
  const list = variables.get(isParameter ? '@' : name) ?? UNKNOWN_LIST;
  if (list.some(({ spread }) => spread) || !/^\d+$/.test(index ?? name)) return one(HOLE);
  return one(list[isParameter ? Number(name) - 1 : Number(index)]?.text ?? '');
}

function lookUpAll(shell: Shell, name: string, form: string): Argument[] {
  const list = shell.state.variables.get(name) ?? UNKNOWN_LIST;
  if (form === '@') return list;
  const separator = shell.state.variables.get('IFS')?.[0]?.text.slice(0, 1) ?? ' ';
  return one(list.map(({ text }) => text).join(separator));
}

function parameter(shell: Shell, part: ParameterExpansionPart): Argument[] {
  const { operation, prefix } = part;
  const list = lookUp(shell, part.parameter, part.index && expandText(shell, part.index));
  if (!operation && !prefix) return list;
  const value = joined(list);
  const isList = part.parameter === '@' || part.index?.text === '@';
  if (!prefix && !isList && isKnown(value) && operation?.type === 'Default') {
    if (value !== '' && !operation.operator.endsWith('+')) return list;
    const { operator, operand } = operation;
    if (value === '' && operator === ':+') return one('');
    if (operator === (value === '' ? ':-' : ':+') && !/['"\\~]/.test(operand.text))
      return one(expandText(shell, operand));
  }
  if (operation?.type === 'Default' && !isKnown(value)) {
    const untaken = fork(shell.state);
    skim(shell, operation.operand);
    join(shell, [untaken]);
  }
  if (operation?.type === 'Default' && operation.operator.endsWith('='))
    shell.state.variables.set(part.parameter, UNKNOWN_LIST);
  const mayBeValue = !prefix && operation?.type === 'Default' && !operation.operator.endsWith('+');
  return isList ? UNKNOWN_LIST : one(mayBeValue ? unknownFrom(value) : HOLE);
}

function substitute(shell: Shell, part: WordPart): Argument[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return one(part.value);
    case 'SimpleExpansion':
      return lookUp(shell, part.text.slice(1));
    case 'ParameterExpansion':
      return parameter(shell, part);
    case 'CommandExpansion': {
      const read = (): string => outputOf(shell, part.script);
      return one(trimNewlines(part.text.startsWith('`') ? notInPlace(shell, read) : read()));
    }
    case 'ProcessSubstitution': {
      const path = temporaryPath(shell);
      writeFile(shell, path, part.operator === '<' ? outputOf(shell, part.script) : HOLE);
      return one(path);
    }
    case 'DoubleQuoted':
    case 'LocaleString':
      return one(concatenate(shell, part.parts));
    case 'Glob':
      return one(part.text);
    default:
      skim(shell, part);
      return one(HOLE);
  }
}

function concatenate(shell: Shell, parts: readonly WordPart[]): string {
  return spend(shell, parts.map((part) => spend(shell, joined(substitute(shell, part)))).join(''));
}

function partsOf(shell: Shell, word: Word): readonly WordPart[] {
  const parts = word.parts ?? [
    { ...word, type: 'Literal', text: word.text, value: word.value, pos: word.pos, end: word.end },
  ];
  const [first, ...rest] = parts;
  if (!word.text.startsWith('~') || first?.type !== 'Literal') return parts;
  const value = /^~(?:\/|$)/.test(word.text) ? valueOf(shell, 'HOME') + first.value.slice(1) : HOLE;
  return [{ ...first, value }, ...rest];
}

/** A word where the shell does not split: an assignment, a here-string, a redirection's target. */
export function expandText(shell: Shell, word: Word): string {
  return concatenate(shell, partsOf(shell, word));
}

export function expandHereDoc(shell: Shell, { body, delimiter, operator }: HereDoc): string {
  const literal = (text: string, startsLine: boolean): string => {
    const stripped = operator === '<<-' ? text.replace(startsLine ? /(^|\n)\t+/g : /(\n)\t+/g, '$1') : text;
    return delimiter?.quoted ? stripped : stripped.replace(/\\([$`\\])|\\\n/g, '$1');
  };
  if (delimiter?.quoted || !body.parts) return spend(shell, literal(body.text, true));
  const pieces = body.parts.map((part, index) =>
    part.type === 'Literal' ? literal(part.text, index === 0) : concatenate(shell, [part]),
  );
  return spend(shell, pieces.join(''));
}

/** The members of a plain `{a,b}` or `{1..3}`. */
function alternatives(text: string): string[] | undefined {
  if (/^\{[\w:./@-]+(?:,[\w:./@-]+)+\}$/.test(text)) return text.slice(1, -1).split(',');
  const [, from, to] = (/^\{([1-9]\d{0,8})\.\.([1-9]\d{0,8})\}$/.exec(text) ?? []).map(Number);
  if (!from || !to || to < from || to - from >= LIMITS.iterations) return undefined;
  return Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
}

function split(shell: Shell, parts: readonly WordPart[]): Argument[] {
  const fields: Argument[] = [];
  let open: Argument | undefined;
  const add = ({ text, spread }: Argument): void => {
    if (!open) fields.push((open = { text: '' }));
    open.text += spend(shell, text);
    if (spread) open.spread = true;
  };
  const addEach = (list: Argument[]): void =>
    list.forEach((member, index) => {
      if (index > 0) open = undefined;
      add(member);
    });
  for (const part of parts) {
    if (part.type === 'DoubleQuoted') {
      for (const child of part.parts) addEach(substitute(shell, child));
    } else if (
      part.type === 'SimpleExpansion' ||
      part.type === 'ParameterExpansion' ||
      part.type === 'CommandExpansion'
    ) {
      const text = joined(substitute(shell, part));
      if (/^\/\0\d+\0$/.test(text)) add({ text });
      else if (shell.state.variables.has('IFS') || /[\0*?[]/.test(text)) add({ text: unknownFrom(text), spread: true });
      else
        text.split(/[ \t\n]+/).forEach((piece, index) => {
          if (index > 0) open = undefined;
          if (piece !== '') add({ text: piece });
        });
    } else if (part.type === 'Glob' || part.type === 'ExtendedGlob' || part.type === 'BraceExpansion') {
      add({ text: HOLE, spread: true });
    } else addEach(substitute(shell, part));
  }
  return fields;
}

/** The arguments that a word becomes. */
export function expandWord(shell: Shell, word: Word): Argument[] {
  const parts = partsOf(shell, word);
  const at = parts.findIndex(({ type }) => type === 'BraceExpansion');
  const members = alternatives(parts[at]?.text ?? '');
  const variants = members?.map((value) => parts.with(at, { type: 'Literal', value, text: value, pos: 0, end: 0 }));
  const fields = (variants ?? [parts]).flatMap((variant) => split(shell, variant));
  const origin = { pos: word.pos, end: word.end, alone: fields.length === 1 };
  for (const field of fields) spend(shell, field.text);
  return shell.inPlace ? fields.map((field) => ({ ...field, origin })) : fields;
}
