import { clip, codeSpan, escapeText, oneLine, plainCharacters, redact } from '@issueops/records';

const MAX_LENGTH = 800;

/** How a finding marks its values: JSON strings, a template's name after its field, a pattern, and a flag. */
const VALUE =
  /(?<quoted>"(?:[^"\\]|\\["\\bfnrt]|\\u[\da-f]{4})+")|(?<bare>(?<=" \().+?\.(?:ya?ml|md|YA?ML|MD)(?=\))|(?<=match )\/.*?\/(?=\.)|--[a-z]+ [A-Z])/;

/** What GitHub could turn into formatting, HTML, an emoji, a mention, or a link to a page, issue or commit. */
const ACTIVE = /[\\`*_~[\]<>#@$|]|&.|:\S|\w\.\w\w|www\.|^\/\w|[a-z]-\d|\b(?=[a-f]*\d)[\da-f]{7,40}\b/i;

const clean = (text: string): string => oneLine(redact(plainCharacters(text)));

const escapeBrackets = (text = ''): string => text.replace(/[[\]]/g, '\\$&');

/** A name or value as a code span, in which GitHub makes no link, image, reference or HTML. */
export const valueMarkdown = (text: string): string => escapeText(codeSpan(clean(text) || '""'));

/**
 * A finding's problem or fix, with its values as code. So does any other word that GitHub could act on, which makes the result
 * safe wherever the values were taken to be. A word is a run of ASCII, so two spans never touch.
 */
export function findingMarkdown(text: string): string {
  const token = new RegExp(
    `(?<before>[([]*)(?:${VALUE.source}|(?<mark>["']*)(?<word>[!-~]+?))(?<after>[)\\]"'.,:;!?]*)(?![!-~])`,
    'g',
  );
  return clip(clean(text), MAX_LENGTH).replace(token, (...match) => {
    const { before, quoted, bare, mark = '', word = '', after } = match.at(-1) as Record<string, string | undefined>;
    const marked = quoted ? (JSON.parse(quoted) as string) : bare;
    const middle = marked || ACTIVE.test(word) ? valueMarkdown(marked ?? word) : word;
    return escapeBrackets(before) + mark + middle + escapeBrackets(after);
  });
}

/** The maintainers wrote a rule's message, so its links and formatting work. */
export const messageMarkdown = (text: string): string => escapeText(clip(clean(text), MAX_LENGTH));
