/** What Claude's own words say is done and pending. */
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
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;

/** Reads the checkboxes of a Markdown message, and the lists under headings such as "Changes" and "Next steps". */
export function readClosingMessage(text: string): ClosingMessage {
  const told: ClosingMessage = { closing: '', done: [], next: [] };
  let heading: string | null = null;
  let fence = '';
  for (const line of text.split('\n').map((raw) => raw.trim())) {
    const marker = FENCE.exec(line)?.[0] ?? '';
    if (fence || marker) {
      if (heading === null) told.closing += `${line}\n`;
      fence = !fence ? marker : line === marker && marker.startsWith(fence) ? '' : fence;
      continue;
    }
    const [, box, item] = ITEM.exec(line) ?? [];
    if (HEADING.test(line)) heading = told.closing.trim() || PENDING.test(line) ? line : null;
    else if (item && box) told[box === ' ' ? 'next' : 'done'].push(item);
    else if (heading === null) told.closing += `${line}\n`;
    else if (!line || NOTHING.test(line)) continue;
    else if (PENDING.test(heading)) told.next.push(item ?? line);
    else if (item && DONE.test(heading)) told.done.push(item);
  }
  return told;
}
