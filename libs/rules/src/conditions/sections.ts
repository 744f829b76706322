import { quote } from '../quote';
import { findSections } from '../templates/find-sections';
import { answerIn, readBody } from '../templates/markdown';
import type { Condition, Verdict } from '../verdict';

export const sections: Condition<string | string[]> = (wanted, { body }) => {
  const lines = readBody(body);
  if (!lines) return ['unknown'];
  return [wanted].flat().flatMap((name): Verdict => {
    const [section] = findSections(lines, [name]);
    if (!section) return [{ part: name, problem: `The body needs a section headed ${quote(name)}.` }];
    return answerIn(section) ? [] : [{ part: name, problem: `The section ${quote(name)} is empty.` }];
  });
};
