import { touch } from './steps';
import { BUILTINS } from './builtins';
import { forgetFiles, noteName, readFile } from './files';
import { readIssueCall } from './issue-call';
import { LIMITS, LimitReached } from './limits';
import { notePost } from './posts';
import { UNKNOWN_LIST, notInPlace, catchJumps, print, spend, subshell, takeInput } from './shell';
import type { Argument, Shell, Status } from './shell';
import { markOutput, unknownFrom, HOLE, isKnown } from './unknown-text';

/** Programs that run the rest of their arguments, with those of their options that take a value. */
const WRAPPERS: Record<string, RegExp> = {
  builtin: /^$/,
  command: /^$/,
  nohup: /^$/,
  setsid: /^$/,
  exec: /^-a$/,
  env: /^(?:-[uC]|--unset|--chdir)$/,
  nice: /^(?:-n|--adjustment)$/,
  stdbuf: /^-[ioe]$/,
  sudo: /^(?:-[ugCDhpRT]|--user|--group|--chdir)$/,
  time: /^-[fo]$/,
  timeout: /^(?:-[sk]|--signal|--kill-after)$/,
  xargs: /^-[InPLdsEa]$/,
};
const WRITES_NO_FILE =
  /^(?:ls|grep|rg|head|tail|wc|cut|tr|jq|date|uname|whoami|hostname|sleep|seq|basename|dirname|which|type|diff|wait|trap|shopt|stat|git (?:status|log|diff|show|rev-parse|branch|remote|add|push|fetch|describe)|gh (?:issue|label|auth|api|search|project))$/;
/** Programs that neither print nor copy the files that they name. */
const SHOWS_NO_FILE = /^(?:source|\.|test|\[|ls|rm|chmod|touch|git (?:add|commit|rm|checkout|restore))$/;
/** Programs whose output is their input in another form. */
const FILTER = /^(?:head|tail|tr|sed|awk|sort|jq|base64)$/;

function unknownProgram(shell: Shell, name: string, subcommand = ''): Status {
  if (!WRITES_NO_FILE.test(name) && !WRITES_NO_FILE.test(`${name} ${subcommand}`)) forgetFiles(shell);
  print(shell, FILTER.test(name) ? unknownFrom(shell.state.input) : HOLE);
  if (name !== 'gh' && name !== 'sleep' && shell.state.input !== '') shell.state.input = HOLE;
  return undefined;
}

/** Unknown code in this shell may have set anything. */
function unknownCode(shell: Shell): Status {
  for (const name of shell.state.variables.keys()) shell.state.variables.set(name, UNKNOWN_LIST);
  return unknownProgram(shell, HOLE);
}

function xargs(shell: Shell, options: string[], command: Argument[]): Status {
  const input = takeInput(shell);
  const [, placeholder] = /(?:^| )(?:-I ?|--replace=)(\S+)/.exec(options.join(' ')) ?? [];
  const plain =
    !/['"\\\0]/.test(input) && /^(?:-I ?\S+|-n ?1|)$/.test(options.filter((option) => option !== '-r').join(' '));
  const items = input
    .split(placeholder ? '\n' : /\s+/)
    .map((item) => item.trimStart())
    .filter(Boolean);
  const sure = plain && items.length <= LIMITS.iterations;
  const run = (words: Argument[]): Status => notInPlace(shell, () => runProgram(shell, words));
  if (placeholder) {
    for (const item of sure ? items : [HOLE])
      run(command.map((word) => ({ ...word, text: word.text.replaceAll(placeholder, () => spend(shell, item)) })));
  } else if (!sure) run([...command, ...UNKNOWN_LIST]);
  else if (options.some((option) => option.startsWith('-n'))) for (const text of items) run([...command, { text }]);
  else run([...command, ...items.map((text) => ({ text }))]);
  return undefined;
}

function unwrap(shell: Shell, name: string, takesValue: RegExp, words: Argument[]): Status {
  const texts = words.map(({ text }) => text);
  let at = 0;
  while (texts[at]?.startsWith('-')) at += takesValue.test(texts[at] ?? '') ? 2 : 1;
  const options = texts.slice(0, at);
  if (name === 'command' && options.some((option) => /v/i.test(option))) return unknownProgram(shell, 'which');
  if (name === 'command' || name === 'builtin') return runProgram(shell, words.slice(at));
  if (name === 'xargs') return subshell(shell, () => xargs(shell, options, words.slice(at)));
  if (name === 'timeout') at++;
  return subshell(shell, () => {
    const { state } = shell;
    options.forEach((option, index) => {
      if (/^(?:-[CD]|--chdir)/.test(option)) state.cwd = HOLE;
      if (name === 'env' && /^(?:-u|--unset)/.test(option))
        state.exported.delete(option.replace(/^-u|^--unset=?/, '') || (options[index + 1] ?? ''));
      if (name === 'env' && /^-i?$/.test(option)) state.exported.clear();
    });
    for (let match; (match = /^(\w+)=(.*)$/s.exec(texts[at] ?? '')); at++) {
      state.variables.set(match[1] ?? '', [{ text: match[2] ?? '' }]);
      state.exported.add(match[1] ?? '');
    }
    return runProgram(shell, words.slice(at));
  });
}

function childShell(shell: Shell, words: Argument[]): Status {
  let at = 0;
  while (/^[-+]/.test(words[at]?.text ?? '')) at += /^[-+][a-z]*o$/i.test(words[at]?.text ?? '') ? 2 : 1;
  const has = (letter: string): boolean =>
    words.slice(0, at).some(({ text }) => /^-\w+$/.test(text) && text.includes(letter));
  if (has('n')) return undefined;
  const source = has('c') ? words[at]?.text : readFile(shell, words[at]?.text ?? '-');
  // Unknown text inside a script could be any syntax at all.
  if (!source || !isKnown(source)) return unknownProgram(shell, HOLE);
  return subshell(shell, () => {
    const { variables, exported } = shell.state;
    for (const name of variables.keys()) if (!exported.has(name)) variables.delete(name);
    variables.set('@', words.slice(at + (has('c') ? 2 : 1)));
    return notInPlace(shell, () => shell.runText(source));
  });
}

function dispatch(shell: Shell, name: string, words: Argument[]): Status {
  const texts = words.map(({ text }) => text);
  const credential = markOutput(name, texts);
  if (credential) print(shell, credential);
  if (name === 'gh' || name === 'gh.exe') {
    notePost(shell, texts);
    const call = readIssueCall(shell, words);
    if (call) shell.calls.push(call);
    // Linking a sub-issue through the API may give a parent to any issue created so far.
    if (texts[0] === 'api' && texts.some((text) => /\/sub_issues$|addSubIssue/.test(text))) {
      for (const earlier of shell.calls) if (earlier.action === 'create') earlier.parent ??= { value: undefined };
    }
    return unknownProgram(shell, 'gh', call ? 'issue' : texts[0]);
  }
  if (!SHOWS_NO_FILE.test(name) && !SHOWS_NO_FILE.test(`${name} ${texts[0]}`))
    for (const text of texts) noteName(shell, text);
  // What one call of git stores, such as a commit's message, another can print.
  if (name === 'git') touch(shell, name);
  if (name === 'git' && texts.join(' ') === 'rev-parse --show-toplevel' && isKnown(shell.state.cwd)) {
    const top = shell.context.topLevel?.(shell.state.cwd);
    print(shell, top ? `${top}\n` : HOLE);
    return top ? true : undefined;
  }
  if (/^(?:ba|da|z|k)?sh$/.test(name)) return childShell(shell, words);
  if (name === 'eval')
    return texts.every(isKnown) ? notInPlace(shell, () => shell.runText(texts.join(' '))) : unknownCode(shell);
  if (name === 'source' || name === '.') {
    const source = words.length === 1 ? readFile(shell, texts[0] ?? HOLE) : null;
    if (source === null || !isKnown(source)) return unknownCode(shell);
    return notInPlace(shell, () => catchJumps(shell, ['return'], () => shell.runText(source)));
  }
  const wrapper = Object.hasOwn(WRAPPERS, name) && WRAPPERS[name];
  if (wrapper) return unwrap(shell, name, wrapper, words);
  return Object.hasOwn(BUILTINS, name) ? BUILTINS[name]?.(shell, texts) : unknownProgram(shell, name, texts[0]);
}

export function runProgram(shell: Shell, [program, ...words]: Argument[]): Status {
  if (!program) return true;
  if (++shell.spent.depth > LIMITS.nesting) throw new LimitReached();
  const status = dispatch(shell, program.text.slice(program.text.lastIndexOf('/') + 1), words);
  shell.spent.depth--;
  return status;
}
