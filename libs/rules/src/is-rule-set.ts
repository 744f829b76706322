import { isObject } from '@issueops/records';
import type { Conditions, RuleSet } from './rule-set';

type Guard = (value: unknown) => boolean;

const text: Guard = (value) => typeof value === 'string';
const flag: Guard = (value) => typeof value === 'boolean';
const count: Guard = (value) => typeof value === 'number';
const listOf = (item: Guard, value: unknown): boolean => Array.isArray(value) && value.every(item);
const texts: Guard = (value) => listOf(text, value);
const globs: Guard = (value) => text(value) || texts(value);
const choice: Guard = (value) => flag(value) || globs(value);

function fits(value: unknown, required: Record<string, Guard>, optional: Record<string, Guard> = {}): boolean {
  if (!isObject(value)) return false;
  const guards = new Map(Object.entries({ ...required, ...optional }));
  return (
    Object.keys(required).every((key) => key in value) &&
    Object.entries(value).every(([key, member]) => guards.get(key)?.(member))
  );
}

const limits: Guard = (value) => fits(value, {}, { pattern: text, minLength: count, maxLength: count });
const dropdown: Guard = (value) => fits(value, { options: texts, multiple: flag });
const field: Guard = (value) =>
  fits(value, { label: text, required: flag, prompts: texts }, { dropdown, boxes: texts });

const CONDITION_GUARDS: Record<keyof Conditions, Guard> = {
  labels: (value) => fits(value, {}, { allOf: globs, anyOf: globs, oneOf: globs, noneOf: globs }),
  title: limits,
  body: limits,
  sections: globs,
  template: (value) => fits(value, { name: text, fields: (fields) => listOf(field, fields) }),
  parent: flag,
  assignee: choice,
  milestone: choice,
  type: choice,
};

const conditions: Guard = (value) => fits(value, {}, CONDITION_GUARDS);
const rule: Guard = (value) =>
  fits(
    value,
    { id: text, severity: (severity) => severity === 'error' || severity === 'warning', require: conditions },
    { message: text, when: conditions, unless: conditions },
  );

/** Whether a cached value is still a rule set. Written by hand because the hook cannot afford zod. */
export function isRuleSet(value: unknown): value is RuleSet {
  return fits(value, { version: (version) => version === 1, rules: (rules) => listOf(rule, rules) });
}
