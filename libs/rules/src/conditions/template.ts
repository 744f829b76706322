import type { Template } from '../rule-set';
import { checkField } from '../templates/check-field';
import { findSections, isForm } from '../templates/find-sections';
import { readBody } from '../templates/markdown';
import type { Condition } from '../verdict';

export const template: Condition<Template> = ({ name, fields }, { body }) => {
  const lines = readBody(body);
  if (!lines) return ['unknown'];
  const labels = fields.map(({ label }) => label);
  const found = findSections(lines, labels, { form: isForm(name) });
  return fields.flatMap((field, index) => checkField(name, field, found[index]));
};
