import type { TextLimits } from '../rule-set';
import { checkText } from '../text-limits';
import type { Condition } from '../verdict';

export const body: Condition<TextLimits> = (limits, issue, match) => checkText('body', limits, issue.body, match);
