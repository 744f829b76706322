import {
  asksAboutPast,
  bearingOn,
  formatRecall,
  MIN_STRENGTH,
  queryTerms,
  rank,
  recallLine,
  type SearchIndex,
  taskIn,
  topicOf,
} from '@issueops/recall';
import {
  LOG_INDEX_NAME,
  needsAdrIndex,
  partsOf,
  readIfCurrent,
  readLogIndex,
  type RecallEntry,
  SEARCH_INDEX_NAME,
  searchIndex,
  withAdrIndex,
  withCodeMarks,
} from '@issueops/record-log';
import { isProposed, type MemoryRecord } from '@issueops/records';
import type { Mentions } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { fixesShownIn, withStaleMarks } from './fixes';
import { type Listener, mention, type Mention, mentionsFor } from './mention';

const MAX = { records: 3, chars: 1200 };
const MAX_ANSWERS = 10;
/** The share of a question's words, weighted by rarity, that a record must contain. */
const MIN_COVERAGE = 0.6;
/** Further records are shown only if they score at least this share of the best. */
const NEAR_THE_BEST = 0.7;
/** A match on one word is ignored if this many records have it. */
const TOO_MANY = 4;
const LEAD = 'Recorded earlier, and may bear on this prompt:';

const canShow = ({ kind, issueClosed }: MemoryRecord): boolean => kind !== 'handoff' && !issueClosed;

/** Someone who asks about past work wants a record, even one that has ended or only mentions the subject. */
function answersTo(index: SearchIndex, prompt: string): MemoryRecord[] {
  const hits = rank(index, topicOf(prompt), MAX_ANSWERS, Date.now()).filter(
    ({ record, coverage }) => canShow(record) && coverage >= MIN_COVERAGE,
  );
  return hits
    .filter(
      ({ score, matched }) => score >= (hits[0]?.score ?? 0) * NEAR_THE_BEST && (matched > 1 || hits.length < TOO_MANY),
    )
    .map(({ record }) => record);
}

/** The key under which a record counts as shown. It includes the status, so that a change shows it again. */
const mentionOf = ({ id, status }: MemoryRecord): string => (status === 'active' ? id : `${id}-${status}`);

function recordsFor(index: SearchIndex, prompt: string, mentions: Mentions): MemoryRecord[] {
  const isNew = (record: MemoryRecord): boolean => !mentions.has(mentionOf(record));
  const isWanted = (record: MemoryRecord): boolean =>
    canShow(record) && record.status === 'active' && !isProposed(record) && isNew(record);
  return [
    ...(asksAboutPast(prompt) ? answersTo(index, prompt).filter(isNew) : []),
    ...bearingOn(index, taskIn(prompt), { minStrength: MIN_STRENGTH.prompt, limit: MAX.records, isWanted }, Date.now()),
  ];
}

/** The rejected option that shares most with the prompt. */
function rejectedIn(record: MemoryRecord, prompt: string): string | undefined {
  if (record.kind !== 'decision' || record.alternatives.length < 2) return undefined;
  const asked = new Set(queryTerms(prompt.slice(0, 2000)));
  const shared = (option: string): number =>
    queryTerms(option.split('->', 1)[0] ?? '').filter((term) => asked.has(term)).length;
  return record.alternatives.reduce((best, option) => (shared(option) > shared(best) ? option : best));
}

function format(
  workspace: Workspace,
  listener: Listener,
  prompt: string,
  shown: RecallEntry[],
  found: MemoryRecord[],
): string {
  const mentions = mentionsFor(workspace.state, listener);
  const fixes = withStaleMarks(workspace, shown).filter(({ id }) => !mentions.has(id));
  const byId = new Map(found.map((record) => [record.id, record]));
  const fresh = [...byId.values()].filter(({ id }) => !fixes.some((fix) => fix.id === id));
  const records = withCodeMarks(workspace, fresh.slice(0, Math.max(0, MAX.records - fixes.length)));

  const rejected = records.map((record) => rejectedIn(record, prompt));
  const entriesAt = (share: number): Mention[] => [
    ...fixes,
    ...records.map((record, at) => ({
      id: mentionOf(record),
      line: recallLine(record, { share, rejected: rejected[at] }),
    })),
  ];
  const fits = (entries: Mention[]): boolean =>
    formatRecall(
      LEAD,
      entries.map(({ line }) => line),
    ).length <= MAX.chars;
  return (
    mention(workspace.state, listener, LEAD, [1, 0.8, 0.6].map(entriesAt).find(fits) ?? entriesAt(0.45), MAX) ?? ''
  );
}

/** The fixes for an error in the prompt, and the records that bear on what it asks. When in doubt, it is empty. */
export function recallForPrompt(workspace: Workspace, listener: Listener, prompt: string): string {
  const fixes = readLogIndex(workspace, (index) => fixesShownIn(index, prompt));
  const found = searchIndex(workspace, (index) => recordsFor(index, prompt, mentionsFor(workspace.state, listener)));
  return format(workspace, listener, prompt, fixes ?? [], found ?? []);
}

/** `recallForPrompt` without the code that updates an index, which is slow to load. Null if one is out of date. */
export function recallIfIndexed(workspace: Workspace, listener: Listener, prompt: string): string | null {
  const fixes = readIfCurrent(workspace, LOG_INDEX_NAME, (index) => fixesShownIn(index, prompt));
  const found = withAdrIndex(workspace, (adrs) =>
    !adrs && needsAdrIndex(workspace)
      ? null
      : readIfCurrent(workspace, SEARCH_INDEX_NAME, (index) =>
          recordsFor(partsOf(index, adrs), prompt, mentionsFor(workspace.state, listener)),
        ),
  );
  return fixes && found && format(workspace, listener, prompt, fixes, found);
}
