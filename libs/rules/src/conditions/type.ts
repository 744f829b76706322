import { checkChoice } from '../choice';
import type { Choice } from '../rule-set';
import type { Condition } from '../verdict';

export const type: Condition<Choice> = (wanted, issue) => checkChoice('type', wanted, issue.type);
