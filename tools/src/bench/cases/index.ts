import { USUAL_COMMENTS } from '../busy-issue';
import type { Case } from '../case';
import { cachedBriefing } from './cached-briefing';
import { coldBriefing } from './cold-briefing';
import { quietFileHook } from './file-hook';
import { idlePrompt } from './idle-prompt';
import { checkedCreate, unrelatedGh } from './issue-rules';
import { offlineExtraction } from './offline-extraction';
import { coldSearch } from './search';
import { subagentReminder } from './subagent-reminder';

export const CASES: Case[] = [
  idlePrompt(USUAL_COMMENTS),
  cachedBriefing(USUAL_COMMENTS),
  cachedBriefing(USUAL_COMMENTS, { changed: true }),
  subagentReminder(USUAL_COMMENTS),
  coldBriefing(USUAL_COMMENTS),
  unrelatedGh,
  checkedCreate(),
  checkedCreate({ edited: true }),
  ...[10_000, 100_000].flatMap((records) => [quietFileHook(records), cachedBriefing(USUAL_COMMENTS, { records })]),
  coldSearch(10_000, 4),
  coldSearch(100_000, 12),
  offlineExtraction(500),
];
