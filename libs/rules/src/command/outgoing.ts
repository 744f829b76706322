import { noteName } from './files';
import { subjectsIn } from './posts';
import type { Shell, Subject } from './shell';
import { withoutUnrelatedSteps } from './steps';
import { knownPieces, marksIn, isKnown } from './unknown-text';

/** What a command may post, to be searched for secrets. */
export interface Outgoing {
  /** The known text of each call, and the variables (`$NAME`) and commands (in backticks) that fill in the rest. */
  posts: { subject: Subject; texts: string[]; expands: string[] }[];
  /** The kinds of post whose text is not fully known. */
  unsure: Subject[];
  /** Where that text may come from: the command itself, which has no path, and the files that it names. */
  sources: { path?: string; text: string }[];
}

const MAX_FILE_CHARACTERS = 5_000_000;
/** This is how gh is given a token, and no part of a post. */
const LOGIN = /\b(?:GH|GITHUB)_\w{0,20}TOKEN ?= ?(['"]?)\w+\1/gi;
const FILE_READ =
  /(?:-F|--body-file|\bcat|\b[Gg]et-[Cc]ontent|<)[ =]?(?:"([^"\n]{1,999})"|'([^'\n]{1,999})'|([^\s"';|&<>()]+))/g;

const FLAG_AND_VALUE = /(?<= )(-[\w-]{1,20}) (['"]?)([\w,./@-]{1,200})\2(?![^\s;)])/g;

/** In the command's text, `-a JohnSmith92` reads as a password. Each post's own words are searched one by one. */
function withoutNames({ posts }: Shell, command: string): string {
  const names = new Set(posts.flatMap((post) => post.names));
  return command.replace(FLAG_AND_VALUE, (whole, flag, _quote, value) => (names.has(`${flag} ${value}`) ? '' : whole));
}

function sourcesOf(shell: Shell, command: string, paths: string[]): Outgoing['sources'] {
  const logins = [...shell.logins].filter((token) => token.length >= 20);
  const withoutLogins = (text: string): string => logins.reduce((rest, token) => rest.replaceAll(token, '$x'), text);
  // The letter of an escape such as \n would otherwise be the start of the next word.
  const escape = shell.dialect === 'bash' ? /\\[nrt]/g : /`[nrt]/g;
  const own = withoutNames(shell, command).replace(LOGIN, '').replace(escape, '\n');
  const sources: Outgoing['sources'] = [{ text: withoutLogins(own) }];
  let room = MAX_FILE_CHARACTERS;
  for (const path of paths) {
    const text = room > 0 && shell.context.readFile(path);
    if (!text || !isKnown(text)) continue;
    room -= text.length;
    sources.push({ path, text: withoutLogins(text) });
  }
  return sources;
}

/** The calls that are spelled out in the command, if there are more of them than were followed or merely quoted. */
function unfollowed({ posts, state }: Shell, command: string, isWhole: boolean): Subject[] {
  if (!isWhole) return subjectsIn(command);
  // Only code that was not followed can make a call that is in a string, or past a syntax error.
  if (state.diskIsFresh) return [];
  const quoted = [...new Set(posts.flatMap(({ texts }) => texts))].flatMap(subjectsIn);
  const spelled = subjectsIn(command);
  return spelled.length > posts.length + quoted.length ? spelled : [];
}

/** `isWhole` is false if reading stopped before the end of the command. */
export function outgoingOf(shell: Shell, command: string, isWhole: boolean): Outgoing {
  const unsure = shell.posts.flatMap(({ subject, texts }) => (texts.every(isKnown) ? [] : subject));
  const hidden = unfollowed(shell, command, isWhole);
  if (hidden.length) {
    // Such a call may be only prose, as in a commit message, so the files that other programs name are left out.
    if (!unsure.length) shell.named.clear();
    for (const [, ...names] of command.matchAll(FILE_READ)) noteName(shell, names.join(''));
  }
  const posts = shell.posts.map(({ subject, texts }) => ({
    subject,
    texts: texts.flatMap(knownPieces),
    expands: texts.flatMap(marksIn),
  }));
  const subjects = [...new Set([...unsure, ...hidden])];
  if (!subjects.length) return { posts, unsure: [], sources: [] };
  const { text, paths } = hidden.length
    ? { text: command, paths: [...shell.named] }
    : withoutUnrelatedSteps(shell, command);
  return { posts, unsure: subjects, sources: sourcesOf(shell, text, paths) };
}
