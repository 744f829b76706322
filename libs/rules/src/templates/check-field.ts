import { quote } from '../quote';
import type { Field } from '../rule-set';
import type { Violation } from '../verdict';
import { answerIn, type Line, plain } from './markdown';

/** The text of each ticked checkbox, with the lines that continue it. */
function tickedIn(answer: string): string[] {
  return answer
    .split(/^(?=[-+*] {1,4}\[[ x]\])/im)
    .flatMap((item) => /^[-+*] {1,4}\[x\](.*)/is.exec(item)?.[1] ?? [])
    .map(plain);
}

/** Several choices are joined by commas, and an option may hold commas itself, so the value is never split. */
function isChosenFrom(value: string, options: string[], multiple: boolean): boolean {
  if (!multiple) return options.includes(value);
  const starts = new Set([0]);
  for (const at of starts) {
    for (const option of options.filter((candidate) => value.startsWith(candidate, at))) {
      const end = at + option.length;
      if (end === value.length) return true;
      if (value[end] === ',') starts.add(end + (value[end + 1] === ' ' ? 2 : 1));
    }
  }
  return false;
}

/** A link's target need not be copied, and would leave a finding no room for the words that must be. */
const withoutLinks = (label: string): string => label.replace(/\[([^[\]]*)\]\([^()\s]*\)/g, '$1');

/** Checks a section of the body, which may be missing, against a field of the template. */
export function checkField(template: string, field: Field, section: Line[] | undefined): Violation[] {
  const { label, required, prompts, dropdown, boxes = [] } = field;
  const named = `${quote(label)} (${template})`;
  const answer = answerIn(section ?? []);

  if (boxes.length > 0) {
    const ticked = tickedIn(answer);
    return boxes
      .filter((box) => !ticked.some((item) => item.startsWith(plain(box))))
      .map((box) => ({
        part: `${label}:${box}`,
        problem: `The section ${named} needs a ticked box ${quote(withoutLinks(box))}.`,
      }));
  }

  const choices = dropdown && { options: { field: 'body' as const, values: dropdown.options } };
  const violation = (problem: string): Violation[] => [{ part: label, problem, ...choices }];
  if (!section) return required ? violation(`The body needs a section headed ${named}.`) : [];

  if (dropdown) {
    // Only the first line is the choice, since the last field is followed by whatever ends the body.
    const [first = ''] = answer.split('\n', 1);
    // GitHub may show an option that has no quotes, such as 1.10, as the number 1.1.
    const numbers = dropdown.options.filter((option) => /^\d+\.\d+$/.test(option)).map(Number);
    const options = [...dropdown.options.map(plain), ...numbers.map(String)];
    const spellings = [first, first.replace(/^[-+*] (?:\[x\] )?/i, '')].map(plain);
    if (spellings.some((value) => isChosenFrom(value, options, dropdown.multiple))) return [];
    if (first && plain(first) !== 'none') return violation(`${quote(first)} is not an option of the section ${named}.`);
    return required ? violation(`The section ${named} is empty.`) : [];
  }

  if (!required) return [];
  if (!answer) return violation(`The section ${named} is empty.`);
  const untouched = prompts.map(plain).includes(plain(answer));
  return untouched ? violation(`The section ${named} holds only the template's own text.`) : [];
}
