import { isFenced, readMarkdown } from '@issueops/records';

/** What a message from Claude lists as done and as pending. */
export interface ClosingMessage {
  /** The text up to its first section. */
  closing: string;
  done: string[];
  next: string[];
}

const HEADING = /^(?:#{1,6} |\*\*[^*]+\*\*:?$|[A-Z][\w -]{1,30}:$)/;
const PENDING = /\b(?:next(?!\.js)|remaining|pending|to ?do|follow-?ups?|left to do|not done)\b/i;
const DONE = /\b(?:done|completed|changes)\b/i;
const NOTHING = /^\W*(?:none|nothing|n\/a)\W*$/i;
const ITEM = /^(?:[-*+]|\d{1,3}[.)]) +(?:\[([ xX])\] +)?(.+)/;

/** Reads the checkboxes of a Markdown message, and the lists under headings such as "Changes" and "Next steps". */
export function readClosingMessage(text: string): ClosingMessage {
  const message: ClosingMessage = { closing: '', done: [], next: [] };
  let heading: string | null = null;
  for (const markdownLine of readMarkdown(text)) {
    const line = markdownLine.raw.trim();
    if (isFenced(markdownLine)) {
      if (heading === null) message.closing += `${line}\n`;
      continue;
    }
    const [, box, item] = ITEM.exec(line) ?? [];
    if (HEADING.test(line)) heading = message.closing.trim() || PENDING.test(line) ? line : null;
    else if (item && box) message[box === ' ' ? 'next' : 'done'].push(item);
    else if (heading === null) message.closing += `${line}\n`;
    else if (!line || NOTHING.test(line)) continue;
    else if (PENDING.test(heading)) message.next.push(item ?? line);
    else if (item && DONE.test(heading)) message.done.push(item);
  }
  return message;
}
