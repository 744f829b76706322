import type { Template } from '../rule-set';
import { checkField } from '../templates/check-field';
import { findSections } from '../templates/find-sections';
import { readLines } from '../templates/markdown';
import type { Condition } from '../verdict';

export const template: Condition<Template> = ({ name, fields }, { body }) => {
  if (body === undefined) return ['unknown'];
  const labels = fields.map(({ label }) => label);
  const found = findSections(readLines(body), labels, { form: /\.ya?ml$/i.test(name) });
  return fields.flatMap((field, index) => checkField(name, field, found[index]));
};
