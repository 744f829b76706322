// What gh is given to post. No flag has to be known here, and nothing depends on whether gh would accept the call.
import { readFile, resolveName } from './files';
import { LIMITS } from './limits';
import { spend, type Post, type Shell, type Subject } from './shell';
import { HOLE, isKnown } from './unknown-text';

const VERBS = 'create|new|edit|comment|review|close|reopen|merge';
const VERB = new RegExp(`^(?:${VERBS})$|\0`);
const SPELLED_OUT = new RegExp(
  `\\b(issue|pr)(?:\\s+-\\S{1,99}(?: [^-\\s]\\S{0,99})??){0,5}?\\W{1,9}(${VERBS})\\b`,
  'gi',
);
/** Flags whose value is a name and not text that is posted. */
const TAKES_NAME = /^(?:-[RBHl]|--(?:repo|base|head|milestone|parent|(?:add-|remove-)?(?:label|assignee|reviewer)))$/;
/** These do too, though in some calls the letter takes no value. */
const MAY_TAKE_NAME = /^(?:-[amrp]|--(?:add-|remove-)?project)$/;
const TAKES_FILE = /^(?:--(?:[\w-]+-file|recover|template)(?:=|$)|-[a-zA-Z]*?F=?)/;
const FLAG_BEFORE_TEXT = /^(?:--[\w-]+=|-[a-zA-Z]*?[btc]=?)/;
const LOGIN_VARIABLE = /^(?:GH|GITHUB)_\w*TOKEN$/;

function subjectOf(noun: string, verb: string): Subject {
  if (verb === 'review') return 'review';
  if (verb === 'merge') return 'commit message';
  if (/^(?:comment|close|reopen)$/.test(verb)) return 'comment';
  return noun === 'pr' ? 'pull request' : 'issue';
}

/** The calls that seem to be spelled out in a text, for when it cannot be followed. */
export const subjectsIn = (text: string): Subject[] =>
  /\bgh\b/i.test(text)
    ? Array.from(text.toLowerCase().matchAll(SPELLED_OUT), ([, noun = '', verb = '']) => subjectOf(noun, verb))
    : [];

/** Where the next subcommand is, past flags and their values. -1 if it is not one of those wanted. */
function findSubcommand(words: string[], from: number, wanted: RegExp): number {
  for (let at = from; at < words.length; at++) {
    const word = words[at] ?? '';
    const mayBeValue = /^-[^=]+$/.test(words[at - 1] ?? '');
    if (word.startsWith('-') || (mayBeValue && !isKnown(word))) continue;
    if (wanted.test(word)) return at;
    if (!mayBeValue) break;
  }
  return -1;
}

/** A file that the command may change, or that seems to be missing, is also taken as it is on disk. */
function fileTexts(shell: Shell, path: string): string[] {
  const { input } = shell.state;
  const text = readFile(shell, path) ?? HOLE;
  shell.state.input = input;
  const place = isKnown(text) ? undefined : resolveName(shell, path);
  const onDisk = (place && shell.context.readFile(place)) ?? '';
  spend(shell, (onDisk || text).slice(0, LIMITS.size));
  return [text, onDisk];
}

function readPost(shell: Shell, words: string[]): Post | null {
  const noun = findSubcommand(words, 0, /^(?:issue|pr)$/);
  const verb = noun < 0 ? -1 : findSubcommand(words, noun + 1, VERB);
  if (verb < 0) return null;
  const subject = subjectOf(words[noun] ?? '', words[verb] ?? '');
  const hasNumber = !/^(?:create|new)$/.test(words[verb] ?? '') && words.length > verb + 2;
  const texts = words.flatMap((word, at) => {
    const isNumber = hasNumber && at === verb + 1 && !word.startsWith('-');
    if (!isKnown(word) && (isNumber || TAKES_NAME.test(words[at - 1] ?? ''))) return [];
    const flag = TAKES_FILE.exec(word)?.[0];
    const path = flag && (word.slice(flag.length) || words[at + 1]);
    return [word, word.replace(FLAG_BEFORE_TEXT, ''), ...(path ? fileTexts(shell, path) : [])];
  });
  const names = words.flatMap((word, at) =>
    TAKES_NAME.test(word) || MAY_TAKE_NAME.test(word) ? `${word} ${words[at + 1]}` : [],
  );
  return { subject, texts, names };
}

/** Notes what a call of gh would post, and the token that it logs in with. */
export function notePost(shell: Shell, words: string[]): void {
  const { variables, input } = shell.state;
  for (const [name, [value]] of variables) if (value && LOGIN_VARIABLE.test(name)) shell.logins.add(value.text);
  if (words.includes('--with-token')) shell.logins.add(input.trim());
  const post = readPost(shell, words);
  if (post) shell.posts.push(post);
}

/** Evaluates a variable's new value. A file that gh's own token is read from is no source of posted text. */
export function assigning<T>(shell: Shell, name: string, evaluate: () => T): T {
  const { named } = shell;
  if (LOGIN_VARIABLE.test(name)) shell.named = new Set();
  try {
    return evaluate();
  } finally {
    shell.named = named;
  }
}
