import { recallLine, topicOf } from '@issueops/recall';
import type { Workspace } from '@issueops/workspace';
import { searchRecords } from '../search/search';
import { type Listener, mention } from './mention';

/** The share of the question's words, weighted by rarity, that a record must contain. */
const MIN_COVERAGE = 0.6;
/** Further records are shown only if they score at least this share of the best. */
const NEAR_THE_BEST = 0.7;
/** A match on one word is ignored if this many records have it. */
const TOO_MANY = 4;

/** The records that a question about past work is surely about. When in doubt, none. */
export function recallForPrompt(workspace: Workspace, listener: Listener, prompt: string): string | null {
  const hits = searchRecords(workspace, topicOf(prompt), { limit: 10 }).filter(
    ({ record, coverage }) => record.status === 'active' && record.kind !== 'handoff' && coverage >= MIN_COVERAGE,
  );
  const sure = hits.filter(
    ({ score, matched }) => score >= (hits[0]?.score ?? 0) * NEAR_THE_BEST && (matched > 1 || hits.length < TOO_MANY),
  );
  const entries = sure.map(({ record }) => ({ id: record.id, line: recallLine(record) }));
  return mention(workspace.state, listener, 'Recorded earlier on what this prompt asks about:', entries, 3);
}
