import { readBody } from '../templates/markdown';
import type { Condition } from '../verdict';

const PARENT_LINE = /^[-+*_\s]*parent(?: issue)?[*_]*:[*_\s[<]*(?:(?:[\w.-]+\/[\w.-]+)?#|https?:\/\/\S+\/issues\/)\d/i;

export const parent: Condition<boolean> = (wanted, { hasParent, body }) => {
  const lines = readBody(body);
  const has = hasParent === true || (lines ?? []).some(({ text, code }) => !code && PARENT_LINE.test(text));
  if (!has && (hasParent === undefined || !lines)) return ['unknown'];
  if (has === wanted) return [];
  const problem = wanted
    ? 'The issue needs a parent: make it a sub-issue (--parent N), or put "Parent: #N" in the body.'
    : 'The issue must have no parent.';
  return [{ part: 'parent', problem }];
};
