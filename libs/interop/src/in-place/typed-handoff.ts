import { type Handoff, visibleText } from '@issueops/records';

const HEADING = /^ {0,3}(?:#{1,6} +(.+?)[ #]*|\*\*([^*]+)\*\*:?\s*)$/;
const TITLE = /^\W*(?:(?:session|work|status) )?hand[- ]?(?:off|over)\b|^\W*session (?:summary|notes)\b/i;
const BULLET = /^ {0,3}(?:[-*+]|\d+[.)]) +(?:\[([ xX])\] +)?/;
const LISTS = {
  next: /^\W*(?:next(?: steps?| up)?|to[- ]?dos?|remaining(?: work)?|what['’]s (?:next|left))\W*$/i,
  done: /^\W*(?:done|completed(?: work)?|what was done)\W*$/i,
  deadEnds: /^\W*(?:dead ends?|what (?:did not|didn['’]t) work)\W*$/i,
};
type List = keyof typeof LISTS;

const titleOf = (line = ''): string | undefined => HEADING.exec(line)?.slice(1).find(Boolean);

/** A handoff that a person typed: a comment whose first heading says that it is one, and that has next steps. */
export function typedHandoffIn(body: string): Pick<Handoff, 'summary' | List> | null {
  if (!/hand[- ]?o|session/i.test(body)) return null;
  const lines = visibleText(body).split('\n');
  const start = lines.findIndex(titleOf);
  if (!TITLE.test(titleOf(lines[start]) ?? '')) return null;
  const lists: Record<List, string[]> = { next: [], done: [], deadEnds: [] };
  const summary = lines.slice(0, start);
  let list: string[] | undefined;
  for (const line of lines.slice(start + 1).filter((each) => each.trim())) {
    const title = titleOf(line);
    const [bullet = '', box] = BULLET.exec(line) ?? [];
    if (title)
      list = Object.entries(LISTS).flatMap(([name, pattern]) => (pattern.test(title) ? [lists[name as List]] : []))[0];
    if (!list) summary.push(title ? `${title}:` : line);
    else if (title) continue;
    else if (box?.trim()) lists.done.push(line.slice(bullet.length));
    else if (bullet || !list.length) list.push(line.slice(bullet.length));
    else list.push(`${list.pop()} ${line.trim()}`);
  }
  return lists.next.length ? { summary: summary.join('\n'), ...lists } : null;
}
