import { matching } from '../glob';
import { quote, quoteAll } from '../quote';
import type { Choice } from '../rule-set';
import { findSections } from '../templates/find-sections';
import { answerIn, type Line, plain, readBody } from '../templates/markdown';
import type { Condition, Verdict } from '../verdict';

const LIST_ITEM = /^[-+*] +(?:\[([ x])\] *)?(.*)/i;

/** The ticked boxes, or the items of a list, or else the first line, since a footer may follow the last field. */
function answersIn(section: Line[]): string[] {
  const lines = answerIn(section).split('\n').filter(Boolean);
  const items = lines.map((line) => LIST_ITEM.exec(line));
  if (!items[0] && !items.some((item) => item?.[1])) return lines.slice(0, 1);
  const hasBoxes = items.some((item) => item?.[1]);
  return items.flatMap((item) => (item && (!hasBoxes || item[1]?.trim()) && item[2]) || []);
}

/** `plain` drops asterisks, so a glob's are hidden from it. */
const plainGlob = (glob: string): string => plain(glob.replaceAll('*', '\0')).replaceAll('\0', '*');

const choicesIn = (text: string): string[] => text.split(',').map((choice) => choice.trim());

/** A dropdown joins its choices with commas, and a choice may hold commas itself. */
function isAmong(answer: string, globs: string[]): boolean {
  const choices = choicesIn(answer);
  const joined = `,${choices.join()},`;
  return (
    matching(globs, [answer, ...choices]).length > 0 ||
    globs.some((glob) => joined.includes(`,${choicesIn(glob).join()},`))
  );
}

export const matchesAnswer = (glob: string, answer: string): boolean => isAmong(plain(answer), [plainGlob(glob)]);

function checkAnswer(label: string, wanted: Choice, section: Line[] | undefined): Verdict {
  const answers = answersIn(section ?? []);
  const violation = (demand: string): Verdict => {
    const problem = section
      ? `The section ${quote(label)} needs ${demand}.`
      : `The body needs a section headed ${quote(label)}, with ${demand}.`;
    return [{ part: label, problem }];
  };
  if (typeof wanted === 'boolean') {
    // GitHub writes this for a dropdown that was left alone, and people write it as an answer.
    if (answers.join() === 'None') return ['unknown'];
    if (wanted === answers.length > 0) return [];
    return wanted
      ? violation('an answer')
      : [{ part: label, problem: `The section ${quote(label)} must have no answer.` }];
  }
  const values = [wanted].flat();
  const globs = values.map(plainGlob);
  if (answers.some((answer) => isAmong(plain(answer), globs))) return [];
  const instead = answers.length > 0 ? `, not ${quote(answers.join(', '))}` : '';
  return violation(`${values.length > 1 ? 'one of the answers' : 'the answer'} ${quoteAll(values)}${instead}`);
}

export const field: Condition<Record<string, Choice>> = (wanted, { body }) => {
  const lines = readBody(body);
  if (!lines) return ['unknown'];
  return Object.entries(wanted).flatMap(([label, choice]) =>
    checkAnswer(label, choice, findSections(lines, [label])[0]),
  );
};
