import { clip } from '@issueops/records';
import { count } from './quote';

/** An entry in a section. Its text is formatted on demand, since most entries of a long log never fit. */
export interface Item {
  full: () => string;
  short?: () => string;
}

export interface Section {
  title: string;
  /** What one item is called when omissions are counted. */
  noun: string;
  /** The most important first. */
  items: Item[];
  /** Its weight in the first split of the budget. Earlier sections cannot take that part. */
  share: number;
  /** How many more items exist than are in `items`. */
  unlisted?: number;
  /** The flags with which `issueops list` shows its items, if they are not the issue's own. */
  listedBy?: string;
}

interface Fitted {
  text: string;
  shown: number;
  shortened: number;
}

/** When not everything fits in full, this much of the room goes to full items and the rest to short ones. */
const FULL_ITEMS_SHARE = 0.7;

function fill({ title, items }: Section, room: number, roomForFull: number): Fitted {
  const fitted = { text: `\n\n## ${title}`, shown: 0, shortened: 0 };
  for (const item of items) {
    const full = fitted.shortened && item.short ? null : `\n${item.full()}`;
    const limit = item.short && fitted.shown > 0 ? roomForFull : room;
    const line = full !== null && fitted.text.length + full.length <= limit ? full : item.short && `\n${item.short()}`;
    if (!line || fitted.text.length + line.length > room) break;
    fitted.text += line;
    fitted.shown++;
    if (line !== full) fitted.shortened++;
  }
  return fitted.shown ? fitted : { text: '', shown: 0, shortened: 0 };
}

function fit(section: Section, room: number): Fitted {
  const greedy = fill(section, room, room);
  return greedy.shown === section.items.length ? greedy : fill(section, room, room * FULL_ITEMS_SHARE);
}

/** Every section first gets its share; any unused room then goes to the sections in order. */
function allocate(sections: Section[], budget: number): Fitted[] {
  const total = sections.reduce((sum, section) => sum + section.share, 0);
  const fitted = sections.map((section) => fit(section, (budget * section.share) / total));
  // If nothing fits in the first section's share, ignore the shares and fill the sections in order.
  const start = fitted[0]?.shown ? fitted : [];
  let spare = budget - start.reduce((sum, { text }) => sum + text.length, 0);
  return sections.map((section, at) => {
    const before = start[at]?.text.length ?? 0;
    const grown = fit(section, before + spare);
    spare -= grown.text.length - before;
    return grown;
  });
}

/** A command that shows all that is left out or shortened. */
function commandFor(sections: Section[], fitted: Fitted[], own: string): string {
  const cut = sections.filter(
    ({ items }, at) => (fitted[at]?.shown ?? 0) - (fitted[at]?.shortened ?? 0) < items.length,
  );
  const [flags = own, other] = new Set(cut.map(({ listedBy = own }) => listedBy));
  return `\`issueops list ${other ? '--all' : flags}\` shows the records.`;
}

function omissions(sections: Section[], fitted: Fitted[]): string {
  const left = new Map<string, number>();
  sections.forEach(({ noun, items, unlisted = 0 }, at) => {
    const missing = items.length + unlisted - (fitted[at]?.shown ?? 0);
    if (missing) left.set(noun, (left.get(noun) ?? 0) + missing);
  });
  const parts = [...left].map(([noun, amount]) => count(amount, noun));
  const shortened = fitted.reduce((sum, each) => sum + each.shortened, 0);
  if (shortened) parts.push(`the details of ${count(shortened, 'record')}`);
  return parts.length ? `\n\nLeft out for space: ${parts.join(', ')}.` : '';
}

/** Fitting takes several passes over the same items. */
function memoized({ full, short }: Item): Item {
  let inFull: string | undefined;
  let inShort: string | undefined;
  return { full: () => (inFull ??= full()), short: short && (() => (inShort ??= short())) };
}

/** Formats the sections in at most `budget` characters, and counts what did not fit. `own` is the default `listedBy`. */
export function withinBudget(all: Section[], budget: number, own: string): string {
  const sections = all.flatMap((section) =>
    section.items.length ? { ...section, items: section.items.map(memoized) } : [],
  );
  for (let reserved = 0; reserved <= budget;) {
    const fitted = allocate(sections, budget - reserved);
    const omitted = omissions(sections, fitted);
    const footer = omitted && `${omitted} ${commandFor(sections, fitted, own)}`;
    if (footer.length <= reserved) return fitted.map(({ text }) => text).join('') + footer;
    reserved = footer.length;
  }
  // Not even the footer fits. Clip it, because an empty briefing would suggest that there are no records.
  const command = commandFor(sections, [], own);
  const counted = clip(omissions(sections, []), budget - command.length - 1);
  return counted && `${counted} ${command}`;
}
