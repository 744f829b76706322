import { asTyped, BOLD_LEVEL, type Line, plain, readLines } from './markdown';
import { swallowedHeadings } from './swallowed-headings';

/** The level of the heading that GitHub gives each field of a submitted form. */
const FORM_LEVEL = 3;

/** Whether the template of this name is an issue form, and not Markdown. */
export const isForm = (name: string): boolean => /\.ya?ml$/i.test(name);

/** Headings are compared without their list number, emoji and punctuation. */
export const keyOf = (title: string): string =>
  plain(title)
    .replace(/^\d+[.)] /, '')
    .replace(/[^\p{L}\p{N}+]|\p{Emoji_Component}(?<!\d)/gu, '') || title;

/** Such as `**Version:** 1.2` or `### Version: 1.2`. */
const ANSWERED_HEADING = /^(?:#{1,6} |\*\*)([^:*]+)(?::\*\*|\*\*:|:)(.+)/;

interface Start {
  at: number;
  level: number;
  key: string;
  /** A heading that Markdown does not show as one. A real heading of the same name goes first. */
  isFallback?: boolean;
  /** What follows the heading on its own line. */
  answer?: string;
}

/** Every rule looks for its own labels in the same lines. */
const startsByBody = new WeakMap<Line[], Start[]>();

/** Each line that could start a section. */
function startsIn(lines: Line[]): Start[] {
  const swallowed = swallowedHeadings(lines);
  return lines.flatMap(({ heading, text, code }, at) => {
    const { level = BOLD_LEVEL, title } = heading ?? swallowed.get(at) ?? {};
    const [, label, answer] = (!code && ANSWERED_HEADING.exec(text)) || [];
    return [
      ...(title ? [{ at, level, key: keyOf(title), isFallback: !heading }] : []),
      ...(label ? [{ at, level, key: keyOf(label), isFallback: true, answer }] : []),
    ];
  });
}

function candidatesIn(lines: Line[], labels: string[]): Start[] {
  const starts = startsByBody.get(lines) ?? startsIn(lines);
  startsByBody.set(lines, starts);
  const keys = new Set(labels.map(keyOf));
  const endInColon = new Set(labels.filter((label) => label.endsWith(':')).map(keyOf));
  return starts
    .filter(({ key, answer }) => (answer ? endInColon : keys).has(key))
    .filter(({ at }, index, matching) => at !== matching[index - 1]?.at);
}

/** Each label's heading. An answer may hold a heading with a field's name, so the likeliest one is taken. */
function chooseStarts(candidates: Start[], labels: string[], form: boolean): (Start | undefined)[] {
  const rank = ({ level, isFallback }: Start): number =>
    (form && level === FORM_LEVEL ? 0 : 2 * level) + (isFallback ? 1 : 0);
  const left = new Set(candidates.sort((a, b) => rank(a) - rank(b)));
  let previous = -1;
  return labels.map(keyOf).map((key) => {
    const named = [...left].filter((candidate) => candidate.key === key);
    const start = named.find(({ at, level }) => at > previous && level === named[0]?.level) ?? named[0];
    if (start) left.delete(start);
    previous = start?.at ?? previous;
    return start;
  });
}

/** The lines under each of these headings, or `undefined` where the heading is missing. */
export function findSections(lines: Line[], labels: string[], { form = false } = {}): (Line[] | undefined)[] {
  const starts = chooseStarts(candidatesIn(lines, labels), labels, form);
  const found = starts.filter((start) => start !== undefined);
  const opensLikeForm = lines.find(({ raw }) => raw.trim())?.heading?.level === FORM_LEVEL;
  const isSubmitted = form && found.every(({ level }) => level === FORM_LEVEL);
  // With a field missing, the form may have changed since, and an unknown heading of a field's level may be an old field.
  const isTyped = (level: number): boolean =>
    isSubmitted ? level !== FORM_LEVEL || found.length === labels.length : opensLikeForm && level === 1;

  return starts.map((start) => {
    if (!start) return undefined;
    const end = Math.min(lines.length, ...found.map(({ at }) => at).filter((at) => at > start.at));
    const own = lines.slice(start.at + 1, end);
    // Read by itself, a section is free of whatever an earlier one left open.
    const section = found.some(({ isFallback }) => isFallback)
      ? readLines([start.answer?.trim() ?? '', '', ...own.map(({ raw }) => raw)].join('\n'))
      : own;
    const isUnanswered = section.find(({ raw }) => raw.trim())?.raw.trim() === '_No response_';
    const isAnswer = (level: number): boolean => !isUnanswered && start.level >= FORM_LEVEL && isTyped(level);
    const next = section.findIndex(
      ({ heading }) => heading && heading.level <= start.level && !isAnswer(heading.level),
    );
    return section
      .slice(0, next < 0 ? undefined : next)
      .map((line) => (line.heading && isAnswer(line.heading.level) ? asTyped(line) : line));
  });
}
