import { noteName } from './files';
import { knownPieces, marksIn } from './marks';
import { subjectsIn } from './posts';
import { isKnown, type Shell, type Subject } from './shell';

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

function sourcesOf(shell: Shell, command: string): Outgoing['sources'] {
  const logins = [...shell.logins].filter((token) => token.length >= 20);
  const withoutLogins = (text: string): string => logins.reduce((rest, token) => rest.replaceAll(token, '$x'), text);
  // The letter of an escape such as \n would otherwise be the start of the next word.
  const escape = shell.dialect === 'bash' ? /\\[nrt]/g : /`[nrt]/g;
  const sources: Outgoing['sources'] = [{ text: withoutLogins(command.replace(LOGIN, '').replace(escape, '\n')) }];
  let room = MAX_FILE_CHARACTERS;
  for (const path of shell.named) {
    const text = room > 0 && shell.context.readFile(path);
    if (!text || !isKnown(text)) continue;
    room -= text.length;
    sources.push({ path, text: withoutLogins(text) });
  }
  return sources;
}

/** `isWhole` is false if reading stopped before the end of the command. */
export function outgoingOf(shell: Shell, command: string, isWhole: boolean): Outgoing {
  const unsure = shell.posts.flatMap(({ subject, texts }) => (texts.every(isKnown) ? [] : subject));
  // Code that was not followed may make a call that is in a string, or past a syntax error or a limit.
  const spelled = isWhole && shell.state.diskIsFresh ? [] : subjectsIn(command);
  if (spelled.length > (isWhole ? shell.posts.length : 0)) {
    unsure.push(...spelled);
    // A name may be in quotes, and those may be in a quoted script.
    for (const pattern of [/(?<=["'])[^"'\n]+(?=["'])/g, /[^\s"'`;|&<>(),=]+/g])
      for (const [name] of command.matchAll(pattern)) noteName(shell, name);
  }
  const posts = shell.posts.map(({ subject, texts }) => ({
    subject,
    texts: texts.flatMap(knownPieces),
    expands: texts.flatMap(marksIn),
  }));
  return { posts, unsure: [...new Set(unsure)], sources: unsure.length ? sourcesOf(shell, command) : [] };
}
