import { groupBy, headline, isRule, type MemoryRecord, NOT_RECORDED, oneLine } from '@issueops/records';

/** A word that points at something said earlier in the conversation. */
const POINTS_BACK =
  /^(?:it|that|this|these|those|they|them|yes|no|ok|okay|sure)(?:[,.!']|\s+(?:is|was|are|were|one)\b|$)/i;
/** About four English words. A character of Chinese, Japanese or Korean takes three bytes, and says as much more. */
const MIN_BYTES = 20;
const MAX_LENGTH = 400;

/** What makes a draft worth reading, with the points that each sign adds. */
const SIGNS: [points: number, holds: (draft: MemoryRecord, statement: string) => boolean][] = [
  [3, (draft) => draft.kind === 'decision' && draft.why !== NOT_RECORDED],
  [2, (draft) => isRule(draft)],
  [2, ({ evidence }) => evidence?.by === 'user'],
  // It was written to stand alone, and not cut out of a conversation.
  [2, ({ evidence }, statement) => !evidence || !statement.includes(oneLine(evidence.quote))],
  // Until it is approved, the record that it reverses is still briefed.
  [2, ({ links }) => links.some(({ relation }) => relation === 'supersedes')],
  [1, (draft) => (draft.kind === 'decision' ? draft.alternatives.length > 0 : draft.kind === 'fix')],
  [1, ({ paths, forbid }) => paths.length > 0 || Boolean(forbid)],
  [-2, (_, statement) => statement.length > MAX_LENGTH],
  [-3, (_, statement) => /[?？](?:\s|$)/.test(statement)],
  [-4, (_, statement) => Buffer.byteLength(statement) < MIN_BYTES || POINTS_BACK.test(statement)],
];

function scoreOf(draft: MemoryRecord): number {
  const statement = headline(draft);
  return SIGNS.reduce((sum, [points, holds]) => sum + (holds(draft, statement) ? points : 0), 0);
}

/** Equal for drafts of the same issue, and for those of the same branch while they have no issue. */
export const groupOf = ({ issue, branch }: MemoryRecord): string => String(issue ?? `branch ${branch ?? ''}`);

/** Grouped by issue. The group with the best draft comes first, and so does the best draft of each. Ties go to the older. */
export function bestFirst(drafts: MemoryRecord[]): MemoryRecord[] {
  const ranked = drafts
    .map((draft) => ({ draft, score: scoreOf(draft) }))
    .sort((a, b) => b.score - a.score || a.draft.createdAt.localeCompare(b.draft.createdAt))
    .map(({ draft }) => draft);
  return [...groupBy(ranked, groupOf).values()].flat();
}
