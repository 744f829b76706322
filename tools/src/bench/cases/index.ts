import { USUAL_COMMENTS } from '../busy-issue';
import type { Case } from '../case';
import { adrCases } from './adrs';
import { cachedBriefing } from './cached-briefing';
import { coldBriefing } from './cold-briefing';
import { quietFileHook, quietToolHooks } from './file-hook';
import { oneDecide, emptySync, alikeNotes } from './growth';
import { checkedCreate, unrelatedGh, USUAL_RULES } from './issue-rules';
import { offlineExtraction } from './offline-extraction';
import { idlePrompt, lookedUpPrompts } from './prompts';
import { coldSearch } from './search';
import { subagentReminder } from './subagent-reminder';

/** The budgets are for 10,000 records, 100 comments and 3 rules. Larger cases show how the cost grows. */
const withoutBudget = (each: Case): Case => ({ ...each, target: {}, pairs: 11 });

const onLargeLog = (records: number): Case[] => [
  idlePrompt(records),
  quietFileHook(records),
  ...lookedUpPrompts(records),
  coldSearch(records),
  cachedBriefing(USUAL_COMMENTS, records),
];

export const CASES: Case[] = [
  ...onLargeLog(10_000),
  ...quietToolHooks(10_000),
  ...adrCases(10_000, 100),
  coldBriefing(USUAL_COMMENTS),
  unrelatedGh(USUAL_RULES),
  checkedCreate(USUAL_RULES),
  offlineExtraction(500),
  ...[10_000, 100_000].flatMap((records) => [oneDecide(records), emptySync(records)]),
  alikeNotes(5000),
  ...[
    subagentReminder(USUAL_COMMENTS),
    checkedCreate(USUAL_RULES, { edited: true }),
    checkedCreate(USUAL_RULES * 10),
    cachedBriefing(USUAL_COMMENTS * 10),
    coldBriefing(USUAL_COMMENTS * 10),
    ...onLargeLog(100_000),
  ].map(withoutBudget),
];
