import { type Handoff, oneLine, visibleLines } from '@issueops/records';

/**
 * A heading, a bold lead, or a few words and a colon. Its groups are the heading's depth, the label and what follows.
 */
const LABELS = [
  /^ {0,3}(#{1,6}) +(.+?)[ #]*()$/,
  /^()\*\*([^*]+)\*\*:? *(.*)$/,
  /^()(\p{L}[\p{L} '’()-]{1,30}):(?: +(.*))?$/u,
];
const TITLE = /\bhand(?:ing)?[- ]?(?:off|over)\b|^\W*session (?:summary|notes)\b/i;
const BULLET = /^\s*(?:[-*+]|\d+[.)]) +(?:\[([ xX])\] +)?/;
const LISTS = {
  next: /^\W*(?:next\b|up next|(?:still )?to[- ]?dos?\b|remaining\b|what['’]s (?:next|left))/i,
  done: /^\W*(?:done|completed|what was done)\b/i,
  deadEnds: /^\W*(?:dead ends?|what (?:did not|didn['’]t) work)\b/i,
};
type List = keyof typeof LISTS;

interface Row {
  text: string;
  isCode: boolean;
  /** `depth` is that of a heading, and 0 for any other label. */
  label?: { name: string; depth: number; rest: string };
}

function rowOf({ text, literal }: { text: string; literal: boolean }): Row {
  const [, hashes = '', name, rest = ''] =
    (!literal && LABELS.map((form) => form.exec(text.trimEnd())).find(Boolean)) || [];
  return { text, isCode: literal, ...(name && { label: { name, depth: hashes.length, rest } }) };
}

const listNamed = (name: string): List | undefined =>
  (Object.keys(LISTS) as List[]).find((list) => LISTS[list].test(name));

/**
 * A handoff that a person typed: a comment whose first heading or label says that it is one, and that has next steps.
 */
export function typedHandoffIn(body: string): Pick<Handoff, 'summary' | List> | null {
  if (!/hand(?:ing)?[- ]?o|session (?:summary|notes)/i.test(body)) return null;
  const rows = visibleLines(body)
    .lines.map(rowOf)
    .filter(({ text }) => text.trim());
  const start = rows.findIndex(({ label }) => label);
  const title = rows[start]?.label;
  if (!title || !TITLE.test(title.name)) return null;

  const lists: Record<List, string[]> = { next: [], done: [], deadEnds: [] };
  const summary = [...rows.slice(0, start).map(({ text }) => text), title.rest];
  let open: { items: string[]; depth: number } | undefined;
  for (const { text, isCode, label } of rows.slice(start + 1)) {
    const list = label && listNamed(label.name);
    const [bullet, box] = (!isCode && BULLET.exec(text)) || [];
    // A deeper heading groups the items of a list, and a bold sentence is a remark within it.
    const endsList = label && (label.depth ? label.depth <= (open?.depth || 6) : /:\**\s*$/.test(text));
    if (list) open = { items: lists[list], depth: label.depth };
    else if (endsList) open = undefined;

    if (!open) summary.push(label?.depth ? `${label.name}:` : text);
    else if (list) open.items.push(...[label.rest].filter(Boolean));
    else if (label?.depth) continue;
    else if (bullet) (box?.trim() ? lists.done : open.items).push(text.slice(bullet.length));
    else if (!open.items.length) open.items.push(text);
    else if (isCode || /^\s/.test(text))
      open.items.push(oneLine(`${open.items.pop()} ${text.replace(/^\s*(?:```|~~~)\w*/, '')}`));
    else summary.push(text);
  }
  return lists.next.length ? { summary: summary.join('\n').trim() || title.name, ...lists } : null;
}
