import { toUtc } from '../time';
import type { Condition } from '../verdict';

export const createdAfter: Condition<string> = (start, { createdAt }) => {
  const created = createdAt && toUtc(createdAt);
  if (!created) return ['unknown'];
  if (created >= start) return [];
  const shown = start.replace(/T00:00:00\.000Z$|\.000(?=Z$)/, '');
  return [{ part: 'createdAfter', problem: `The issue must have been opened on or after ${shown}.` }];
};
