import { clip, codeSpan, escapeText, oneLine, plainCharacters, redact } from '@issueops/records';

const MAX_LENGTH = 400;

/** How a finding marks its values: JSON strings, a template's name after its field, a pattern, and a flag. */
const VALUE =
  /(?<quoted>"(?:[^"\\]|\\["\\bfnrt]|\\u[\da-f]{4})+")|(?<bare>(?<=" \().+?\.(?:ya?ml|md|YA?ML|MD)(?=\))|(?<=match )\/.*?\/(?=\.)|--[a-z]+ [A-Z])/;
/** How a maintainer marks them in a rule's message. */
const BACKTICKED = /`(?<bare>[^`]+)`/;

/** What GitHub could turn into formatting, HTML, an emoji, a mention, or a link to a page, issue or commit. */
const ACTIVE = /[\\`*_~[\]<>#@$|]|&.|:\S|\w\.\w\w|www\.|^\/\w|[a-z]-\d|\b(?=[a-f]*\d)[\da-f]{7,40}\b/i;

const clean = (text: string): string => oneLine(redact(plainCharacters(text)));

const escapeBrackets = (text = ''): string => text.replace(/[[\]]/g, '\\$&');

/** A name or value as a code span, in which GitHub makes no link, image, reference or HTML. */
export const valueMarkdown = (text: string): string => escapeText(codeSpan(clean(text) || '""'));

/**
 * Prose stays prose, and values become code. So does any other word that GitHub could act on, which makes the result
 * safe wherever the values were taken to be. A word is a run of ASCII, so two spans never touch.
 */
function toMarkdown(text: string, value: RegExp): string {
  const token = new RegExp(
    `(?<before>[([]*)(?:${value.source}|(?<mark>["']*)(?<word>[!-~]+?))(?<after>[)\\]"'.,:;!?]*)(?![!-~])`,
    'g',
  );
  return clip(clean(text), MAX_LENGTH).replace(token, (...match) => {
    const { before, quoted, bare, mark = '', word = '', after } = match.at(-1) as Record<string, string | undefined>;
    const marked = quoted ? (JSON.parse(quoted) as string) : bare;
    const middle = marked || ACTIVE.test(word) ? valueMarkdown(marked ?? word) : word;
    return escapeBrackets(before) + mark + middle + escapeBrackets(after);
  });
}

/** A finding's problem or fix. */
export const findingMarkdown = (text: string): string => toMarkdown(text, VALUE);

/** A rule's own message. */
export const messageMarkdown = (text: string): string => toMarkdown(text, BACKTICKED);
