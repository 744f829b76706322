import { type Line, plain } from './markdown';

/** The level of the heading that GitHub gives each field of a submitted form. */
const FORM_LEVEL = 3;

/** Headings are compared without their list number, emoji and punctuation. */
const keyOf = (title: string): string =>
  plain(title)
    .replace(/^\d+[.)] /, '')
    .replace(/[^\p{L}\p{N}+]|\p{Emoji_Component}(?<!\d)/gu, '') || title;

/** The lines under each of these headings, or `undefined` where the heading is missing. */
export function findSections(lines: Line[], labels: string[], { form = false } = {}): (Line[] | undefined)[] {
  const keys = labels.map(keyOf);
  const candidates = lines
    .flatMap(({ heading }, at) => (heading ? [{ at, level: heading.level, key: keyOf(heading.title) }] : []))
    .filter(({ key }) => keys.includes(key))
    // An answer's sub-heading may share a field's name, so the highest heading of that name is the field's.
    .sort((a, b) => a.level - b.level);

  const taken = new Set<number>();
  const starts = keys.map((key) => {
    const start = candidates.find((candidate) => candidate.key === key && !taken.has(candidate.at));
    if (start) taken.add(start.at);
    return start;
  });
  // In a body that GitHub made from the form, any other heading was typed into a field.
  const submitted = form && starts.every((start) => start?.level === FORM_LEVEL);

  return starts.map((start) => {
    if (!start) return undefined;
    const ends = (at: number): boolean =>
      taken.has(at) || (!submitted && (lines[at]?.heading?.level ?? Infinity) <= start.level);
    let end = start.at + 1;
    while (end < lines.length && !ends(end)) end++;
    return lines.slice(start.at + 1, end);
  });
}
