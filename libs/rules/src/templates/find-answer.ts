import { matching } from '../glob';
import type { Field, Template } from '../rule-set';
import { findSections, keyOf } from './find-sections';
import { answerIn, type Line, plain } from './markdown';

const LIST_ITEM = /^[-+*] +(?:\[([ x])\] *)?(.*)/i;

export interface Answer {
  text: string;
  /** The ticked boxes, or the items of a list, or else the first line, since a footer may follow the last field. */
  values: string[];
  isList: boolean;
  /** Absent if no form has the label. */
  field?: Field;
}

function readAnswer(section: Line[], field: Field | undefined): Answer {
  const text = answerIn(section);
  const lines = text.split('\n').filter(Boolean);
  const items = lines.map((line) => LIST_ITEM.exec(line));
  const hasBoxes = items.some((item) => item?.[1]);
  if (!items[0] && !hasBoxes) return { text, values: lines.slice(0, 1), isList: false, field };
  const values = items.flatMap((item) => (item && (!hasBoxes || item[1]?.trim()) && item[2]) || []);
  return { text, values, isList: true, field };
}

/** What the body has under this label, read as a submission of the form that fits it best. */
export function findAnswer(lines: Line[], label: string, forms: Template[]): Answer | undefined {
  const key = keyOf(label);
  const [best] = forms
    .flatMap(({ fields }) => {
      const labels = fields.map((field) => field.label);
      const at = labels.map(keyOf).indexOf(key);
      if (at < 0) return [];
      const sections = findSections(lines, labels, { form: true });
      const found = sections.filter(Boolean).length;
      return { field: fields[at], section: sections[at], found, missing: labels.length - found };
    })
    .sort((a, b) => b.found - a.found || a.missing - b.missing);
  // With a colon, the answer may be on the label's own line.
  const section = best?.section ?? findSections(lines, [label])[0] ?? findSections(lines, [`${label}:`])[0];
  return section && readAnswer(section, best?.field);
}

/** GitHub writes `None` for a dropdown that was left alone, and people write it as an answer. Only the form can tell. */
export function isAnswered({ text, values, field }: Answer): boolean | undefined {
  if (field && !field.dropdown && !field.boxes) return text !== '' && !field.prompts.map(plain).includes(plain(text));
  if (values.join() === 'None') return field?.dropdown?.options.map(plain).includes('none');
  return values.length > 0;
}

/** `plain` drops asterisks, so a glob's are hidden from it. */
const plainGlob = (glob: string): string => plain(glob.replaceAll('*', '\0')).replaceAll('\0', '*');

export const matchesAnswer = (globs: string[], answers: string[]): boolean =>
  matching(globs.map(plainGlob), answers.map(plain)).length > 0;

const partsOf = (text: string): string[] => text.split(',').map((part) => part.trim());

/** The choices in a line that joins them with commas. A known option stays whole, though it holds commas itself. */
function choicesIn(line: string, options: string[]): string[] {
  const longestFirst = options.map(partsOf).sort((a, b) => b.length - a.length);
  const parts = partsOf(line);
  const choices: string[] = [];
  for (let at = 0; at < parts.length;) {
    const known = longestFirst.find((option) => option.every((part, offset) => part === parts[at + offset]));
    const end = at + (known?.length ?? 1);
    choices.push(parts.slice(at, end).join(', '));
    at = end;
  }
  return choices;
}

export function isAccepted({ values, isList, field }: Answer, globs: string[]): boolean {
  if (matchesAnswer(globs, values)) return true;
  if (isList || field?.dropdown?.multiple === false) return false;
  const options = (field?.dropdown?.options ?? globs).map(plain);
  return matchesAnswer(globs, choicesIn(plain(values.join()), options));
}
