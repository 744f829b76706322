import { quote, quoteAll } from '../quote';
import type { Choice } from '../rule-set';
import { type Answer, findAnswer, isAccepted, isAnswered } from '../templates/find-answer';
import { readBody } from '../templates/markdown';
import type { Condition, Verdict } from '../verdict';

function checkAnswer(label: string, wanted: Choice, answer: Answer | undefined): Verdict {
  const needs = (demand: string): Verdict => {
    const problem = answer
      ? `The section ${quote(label)} needs ${demand}.`
      : `The body needs a section headed ${quote(label)}, with ${demand}.`;
    return [{ part: label, problem }];
  };
  if (typeof wanted === 'boolean') {
    const answered = answer ? isAnswered(answer) : false;
    if (answered === undefined) return ['unknown'];
    if (answered === wanted) return [];
    return wanted ? needs('an answer') : [{ part: label, problem: `The section ${quote(label)} must have no answer.` }];
  }
  const values = [wanted].flat();
  if (answer && isAccepted(answer, values)) return [];
  const instead = answer?.values.length ? `, not ${quote(answer.values.join(', '))}` : '';
  return needs(`${values.length > 1 ? 'one of the answers' : 'the answer'} ${quoteAll(values)}${instead}`);
}

export const field: Condition<Record<string, Choice>> = (wanted, { body }, _match, { forms }) => {
  const lines = readBody(body);
  if (!lines) return ['unknown'];
  return Object.entries(wanted).flatMap(([label, choice]) =>
    checkAnswer(label, choice, findAnswer(lines, label, forms)),
  );
};
