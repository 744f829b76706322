import { forgetFiles, locate, readFile, temporaryPath, writeFile } from './files';
import { echo, printf } from './printing';
import { UNKNOWN_LIST, fork, print, takeInput, valueOf } from './shell';
import type { Jump, Shell, Status } from './shell';
import { HOLE, isKnown } from './unknown-text';

type Builtin = (shell: Shell, words: string[]) => Status;

const operands = (words: string[]): string[] => words.filter((word) => !/^-./.test(word));

function succeedWith(shell: Shell, text: string): Status {
  print(shell, text);
  return true;
}

function forget(shell: Shell, words: string[]): Status {
  for (const name of operands(words)) shell.state.variables.set(name, UNKNOWN_LIST);
  return undefined;
}

function jump(kind: Jump): Builtin {
  return (shell) => {
    shell.jumps[kind].push(fork(shell.state));
    shell.state.live = false;
    return undefined;
  };
}

function read(shell: Shell, words: string[]): Status {
  const { state } = shell;
  const names = operands(words).filter((word) => word !== '');
  const options = words.filter((word) => !names.includes(word)).join(' ');
  const separator = state.variables.has('IFS') ? valueOf(shell, 'IFS') : undefined;
  const whole = /^(?:-r -d|-rd|-d) $/.test(options) && words.includes('');
  const end = whole ? -1 : state.input.indexOf('\n');
  const line = end < 0 ? state.input : state.input.slice(0, end);
  const plain = (whole || /^(?:-r)?$/.test(options)) && (options.includes('r') || !line.includes('\\'));
  if (!plain || !isKnown(state.input) || names.length === 0 || !/^[^\s\0]?$/.test(separator ?? '')) {
    state.input = HOLE;
    return forget(shell, [...names, 'REPLY']);
  }
  state.input = end < 0 ? '' : state.input.slice(end + 1);
  let rest = separator === undefined ? line.trim() : line;
  names.forEach((name, index) => {
    const found = separator === undefined ? rest.search(/[ \t\n]/) : separator === '' ? -1 : rest.indexOf(separator);
    const at = index < names.length - 1 || found === rest.length - 1 ? found : -1;
    state.variables.set(name, [{ text: at < 0 ? rest : rest.slice(0, at) }]);
    rest = at < 0 ? '' : rest.slice(at + 1);
    if (separator === undefined) rest = rest.trimStart();
  });
  return end >= 0;
}

function test(words: string[]): Status {
  const [first, second, third] = words;
  if (!words.every(isKnown)) return undefined;
  if (words.length === 2 && (first === '-n' || first === '-z')) return (second === '') === (first === '-z');
  if (words.length === 3 && /^(?:==?|!=)$/.test(second ?? '')) return (first === third) === (second !== '!=');
  return undefined;
}

const cd: Builtin = (shell, words) => {
  const [path = valueOf(shell, 'HOME')] = operands(words);
  shell.state.cwd = (path === '-' ? undefined : locate(shell, path)) ?? HOLE;
  return true;
};

/** The commands whose effects are simulated. */
export const BUILTINS: Record<string, Builtin> = {
  ':': () => true,
  true: () => true,
  false: () => false,
  mkdir: () => true,
  test: (_, words) => test(words),
  '[': (_, words) => test(words.slice(0, -1)),
  break: jump('break'),
  continue: jump('continue'),
  return: jump('return'),
  exit: jump('exit'),
  cd,
  pushd: (shell, words) => cd(shell, words.length === 1 ? words : ['-']) && succeedWith(shell, HOLE),
  popd: (shell) => cd(shell, ['-']) && succeedWith(shell, HOLE),
  pwd: (shell) => succeedWith(shell, `${shell.state.cwd}\n`),
  read,
  mapfile: forget,
  readarray: forget,
  getopts: (shell, words) => forget(shell, [...words, 'OPTARG']),
  let: (shell, words) => forget(shell, words.join(' ').match(/\w+/g) ?? []),
  echo: (shell, words) => succeedWith(shell, echo(words)),
  printf(shell, words) {
    if (words[0] !== '-v') return succeedWith(shell, printf(words));
    shell.state.variables.set(words[1] ?? '', [{ text: printf(words.slice(2)) }]);
    return true;
  },
  cat(shell, words) {
    if (operands(words).length < words.length) return void succeedWith(shell, HOLE);
    const texts = (words.length > 0 ? words : ['-']).map((path) => readFile(shell, path));
    for (const text of texts) print(shell, text ?? '');
    return texts.every((text) => text !== null && isKnown(text)) || undefined;
  },
  tee(shell, words) {
    const text = takeInput(shell);
    for (const path of operands(words))
      writeFile(shell, path, text, words.includes('-a') || words.includes('--append'));
    return succeedWith(shell, text);
  },
  rm(shell, words) {
    if (words.some((word) => word.startsWith('-') && word !== '-f')) forgetFiles(shell);
    else for (const path of operands(words)) writeFile(shell, path, HOLE);
    return undefined;
  },
  mktemp(shell) {
    const path = temporaryPath(shell);
    writeFile(shell, path, '');
    return succeedWith(shell, `${path}\n`);
  },
  unset({ state }, words) {
    for (const name of operands(words)) {
      if (words.includes('-f')) state.functions.delete(name);
      else if (name === 'IFS') state.variables.delete(name);
      else state.variables.set(name.replace(/\[.*/s, ''), name.includes('[') ? UNKNOWN_LIST : []);
    }
    return true;
  },
  shift({ state }, [count = '1']) {
    const list = state.variables.get('@') ?? UNKNOWN_LIST;
    const sure = /^\d+$/.test(count) && Number(count) <= list.length && !list.some(({ spread }) => spread);
    state.variables.set('@', sure ? list.slice(Number(count)) : UNKNOWN_LIST);
    return sure || undefined;
  },
  set({ state }, words) {
    if (words[0] === '--' && words.every(isKnown))
      state.variables.set(
        '@',
        words.slice(1).map((text) => ({ text })),
      );
    else if (words.includes('--') || !/^[-+]/.test(words[0] ?? '-')) state.variables.set('@', UNKNOWN_LIST);
    return true;
  },
};
