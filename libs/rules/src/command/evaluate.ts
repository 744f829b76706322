import { parse } from 'unbash';
import type { AndOr, Case, CompoundList, For, Pipeline, SyntaxNode, While } from 'unbash';
import { forgetFiles } from './files';
import { LIMITS, LimitReached, isTooBigToParse } from './limits';
import { UNKNOWN_LIST, capture, notInPlace, fork, join, catchJumps, spend, subshell } from './shell';
import type { Shell, State, Status } from './shell';
import { runStep } from './steps';
import { HOLE, isKnown } from './unknown-text';
import { redirected, runSimpleCommand } from './simple-command';
import { expandText, expandWord, skim } from './words';

function either(shell: Shell, condition: Status, yes: () => Status, no: () => Status): Status {
  if (condition !== undefined) return condition ? yes() : no();
  const before = fork(shell.state);
  yes();
  const after = shell.state;
  shell.state = before;
  no();
  join(shell, [after]);
  return undefined;
}

function branches(
  shell: Shell,
  arms: readonly { clause: CompoundList; then: CompoundList }[],
  otherwise?: CompoundList,
): Status {
  const [arm, ...rest] = arms;
  if (!arm) return otherwise ? shell.run(otherwise) : true;
  const laterArms = (): Status => branches(shell, rest, otherwise);
  return either(shell, shell.run(arm.clause), () => shell.run(arm.then), laterArms);
}

function chain(shell: Shell, { commands, operators }: AndOr): Status {
  const skipped: State[] = [];
  let status: Status;
  const settle = (): void => {
    if (skipped.length > 0) status = undefined;
    join(shell, skipped.splice(0));
  };
  commands.forEach((command, index) => {
    const operator = operators[index - 1];
    if (operator !== operators[index - 2]) settle();
    if (operator && status === (operator === '||')) return;
    if (operator && status === undefined) skipped.push(fork(shell.state));
    status = shell.run(command);
  });
  settle();
  return status;
}

function pipeline(shell: Shell, { commands, prefixes }: Pipeline): Status {
  const { input } = shell.state;
  let status: Status;
  commands.forEach((command, index) => {
    const run = (): Status => subshell(shell, () => shell.run(command));
    if (index < commands.length - 1) {
      const piped = capture(shell, run);
      shell.state.input = piped;
    } else status = index === 0 ? shell.run(command) : run();
  });
  if (commands.length > 1) shell.state.input = input === '' ? '' : HOLE;
  const negated = prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1;
  return status === undefined ? undefined : status !== negated;
}

/** A loop of unknown length. It repeats until all that it changes is marked unknown, and only the last pass's calls count. */
export function repeat(shell: Shell, turn: () => Status): Status {
  const found = shell.calls.length;
  const oneTurn = (): Status => catchJumps(shell, ['continue'], turn);
  const summary = ({ variables, files, cwd, input, diskIsFresh }: State): string =>
    spend(shell, JSON.stringify([[...variables], [...files], cwd, input, diskIsFresh]));
  for (let last = ''; last !== summary(shell.state);) {
    last = summary(shell.state);
    shell.calls.length = found;
    try {
      either(shell, undefined, oneTurn, () => true);
    } catch (error) {
      shell.calls.length = found;
      throw error;
    }
  }
  return undefined;
}

function forLoop(shell: Shell, { name, wordlist, body }: For): Status {
  const members =
    wordlist?.flatMap((word) => expandWord(shell, word)) ?? shell.state.variables.get('@') ?? UNKNOWN_LIST;
  const turn = (text: string): Status => {
    shell.state.variables.set(name.value, [{ text }]);
    return shell.run(body);
  };
  for (const { text, spread } of members.slice(0, LIMITS.iterations)) {
    if (spread) repeat(shell, () => turn(HOLE));
    else catchJumps(shell, ['continue'], () => turn(text));
  }
  return members.length > LIMITS.iterations ? repeat(shell, () => turn(HOLE)) : undefined;
}

function whileLoop(shell: Shell, { kind, clause, body }: While): Status {
  const first = clause.commands[0]?.command;
  const readsLines =
    kind === 'while' && clause.commands.length === 1 && first?.type === 'Command' && first.name?.value === 'read';
  for (let turn = 0; readsLines && turn < LIMITS.iterations && isKnown(shell.state.input); turn++) {
    const status = shell.run(clause);
    if (status === false) return true;
    if (status === undefined) break;
    catchJumps(shell, ['continue'], () => shell.run(body));
  }
  return repeat(shell, () => (shell.run(clause) === (kind === 'until') ? true : shell.run(body)));
}

function cases(shell: Shell, subject: string, items: Case['items']): Status {
  const [item, ...rest] = items;
  if (!item) return true;
  const plain = isKnown(subject) && item.pattern.every(({ text }) => /^[\w:.-]+$/.test(text));
  const equal = item.pattern.some(({ text }) => text === '*' || (plain && text === subject));
  const matched = (): Status => {
    const status = shell.run(item.body);
    return item.terminator?.includes('&') ? cases(shell, HOLE, rest) : status;
  };
  return either(shell, equal || (plain ? false : undefined), matched, () => cases(shell, subject, rest));
}

const LISTS = new Set(['Script', 'CompoundList', 'Statement', 'AndOr']);

function dispatch(shell: Shell, node: SyntaxNode): Status {
  if (!shell.step && !LISTS.has(node.type)) return runStep(shell, node, () => dispatch(shell, node));
  const loop = (run: () => Status): Status => notInPlace(shell, () => catchJumps(shell, ['break'], run));
  switch (node.type) {
    case 'Script':
    case 'CompoundList':
      if ('errors' in node && node.errors?.length) throw new LimitReached();
      return node.commands.reduce<Status>((_, command) => shell.run(command), true);
    case 'Statement':
      return node.background ? subshell(shell, () => shell.run(node.command)) : dispatch(shell, node.command);
    case 'Command':
      return runSimpleCommand(shell, node);
    case 'Redirected':
      return redirected(shell, node.redirects, () => shell.run(node.command));
    case 'AndOr':
      return chain(shell, node);
    case 'Pipeline':
      return pipeline(shell, node);
    case 'If':
      return branches(shell, [node, ...node.elif], node.else);
    case 'Case':
      return cases(shell, expandText(shell, node.word), node.items);
    case 'For':
      return loop(() => forLoop(shell, node));
    case 'While':
      return loop(() => whileLoop(shell, node));
    case 'ArithmeticFor':
      for (const part of [node.initialize, node.test, node.update]) if (part) skim(shell, part);
      return loop(() => repeat(shell, () => shell.run(node.body)));
    case 'Select':
      shell.state.variables.set(node.name.value, UNKNOWN_LIST);
      return loop(() => repeat(shell, () => shell.run(node.body)));
    case 'Subshell':
    case 'Coproc':
      return subshell(shell, () => shell.run(node.body));
    case 'BraceGroup':
      return shell.run(node.body);
    case 'Function':
      shell.state.functions.set(node.name.value, node.body);
      return true;
    default:
      skim(shell, node);
      return undefined;
  }
}

export function evaluate(shell: Shell, node: SyntaxNode): Status {
  if (!shell.state.live) return undefined;
  spend(shell);
  if (++shell.spent.depth > LIMITS.nesting) throw new LimitReached();
  const status = dispatch(shell, node);
  shell.spent.depth--;
  return status;
}

export function evaluateText(shell: Shell, source: string): Status {
  if (isTooBigToParse(source)) throw new LimitReached();
  const script = parse(spend(shell, source));
  if (!script.errors?.length) return evaluate(shell, script);
  // Bash runs the lines that are complete before a syntax error.
  const lineStart = source.lastIndexOf('\n', Math.min(...script.errors.slice(0, 100).map(({ pos }) => pos)) - 1);
  const before = parse(source.slice(0, Math.max(0, lineStart)));
  if (!before.errors?.length) evaluate(shell, before);
  forgetFiles(shell);
  return false;
}
