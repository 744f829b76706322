import { USUAL_COMMENTS } from '../busy-issue';
import type { Case } from '../case';
import { cachedBriefing } from './cached-briefing';
import { coldBriefing } from './cold-briefing';
import { quietFileHook } from './file-hook';
import { idlePrompt } from './idle-prompt';
import { checkedCreate, unrelatedGh, USUAL_RULES } from './issue-rules';
import { offlineExtraction } from './offline-extraction';
import { coldSearch } from './search';
import { subagentReminder } from './subagent-reminder';

/** At the usual size, which the target is for, and at ten times that. */
function atBothSizes(usual: number, caseOf: (size: number) => Case): Case[] {
  return [caseOf(usual), { ...caseOf(usual * 10), target: {}, pairs: 11 }];
}

const onLargeLog = (records: number, searchRatio: number): Case[] => [
  quietFileHook(records),
  coldSearch(records, searchRatio),
  cachedBriefing(USUAL_COMMENTS, { records }),
];

export const CASES: Case[] = [
  ...atBothSizes(USUAL_COMMENTS, idlePrompt),
  ...atBothSizes(USUAL_COMMENTS, cachedBriefing),
  ...atBothSizes(USUAL_COMMENTS, (comments) => cachedBriefing(comments, { changed: true })),
  ...atBothSizes(USUAL_COMMENTS, subagentReminder),
  ...atBothSizes(USUAL_COMMENTS, coldBriefing),
  ...atBothSizes(USUAL_RULES, unrelatedGh),
  ...atBothSizes(USUAL_RULES, checkedCreate),
  ...atBothSizes(USUAL_RULES, (rules) => checkedCreate(rules, { edited: true })),
  ...onLargeLog(10_000, 4),
  ...onLargeLog(100_000, 12),
  offlineExtraction(500),
];
