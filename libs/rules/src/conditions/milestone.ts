import { checkChoice } from '../choice';
import type { Choice } from '../rule-set';
import type { Condition } from '../verdict';

export const milestone: Condition<Choice> = (wanted, issue) => checkChoice('milestone', wanted, issue.milestone);
