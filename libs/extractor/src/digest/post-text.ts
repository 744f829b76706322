import { parseComment, readMarkdown, redact, visibleText } from '@issueops/records';
import type { PostFacts } from './digest';

/** Every comment that issueops writes has a line that starts like this. */
const OUR_MARKER = /^\uFEFF?<!-- (?:claude-)?issueops[:-]/m;
const QUOTE_MARK = /^(?:[ \t]|[-*+][ \t]|\d{1,9}[.)][ \t])*>/;
const STARTS_BLOCK = /^\s*$|^ {0,3}(?:#{1,6}\s|[-*+]\s|1[.)]\s|```|~~~)/;
const ANYWHERE = { issue: 'repo', commentId: 0, author: null, createdAt: '1970-01-01', url: null } as const;

/** What a reader sees of a post, redacted and without the records in it. Empty if issueops wrote it. */
export function postText(body: string, type: PostFacts['type'], secrets: readonly string[]): string {
  if (OUR_MARKER.test(body)) return '';
  // The log does not include reviews, so a record typed into one has yet to be recorded.
  return type.startsWith('review') ? redact(visibleText(body), secrets) : parseComment(body, ANYWHERE, secrets).prose;
}

/** Starts with `>` every line that GitHub shows as quoted: in a `<blockquote>`, or directly below a quoted line. */
export function withQuotesMarked(text: string): string {
  let [depth, continues] = [0, false];
  const lines = readMarkdown(text).map(({ raw, kind, prose }) => {
    const count = (tag: RegExp): number => prose.match(tag)?.length ?? 0;
    const opened = depth + count(/<blockquote\b/gi);
    depth = Math.max(0, opened - count(/<\/blockquote\b/gi));
    const isMarked = QUOTE_MARK.test(raw);
    const isQuoted = isMarked || opened > 0 || (continues && !STARTS_BLOCK.test(raw));
    continues = isMarked ? kind === 'text' && raw.replace(QUOTE_MARK, '').trim() !== '' : continues && isQuoted;
    return isQuoted && !raw.startsWith('>') ? `> ${raw}` : raw;
  });
  return lines.join('\n');
}

/** The passages between the quoted lines of a text that has passed `withQuotesMarked`. */
export const ownPassages = (text: string): string[] => text.split(/^>.*$/m).flatMap((part) => part.trim() || []);
