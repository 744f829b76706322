import { formatRecall } from '@issueops/recall';
import type { RecallEntry } from '@issueops/record-log';
import { Mentions, type StateFolder } from '@issueops/store';

/** A session, or a subagent within it, which has a context of its own. */
export interface Listener {
  sessionId: string;
  agentId: string | null;
}

/** Formats the first few entries that this listener has not been shown. Null if there are none. */
export function mention(
  state: StateFolder,
  { sessionId, agentId }: Listener,
  lead: string,
  entries: Pick<RecallEntry, 'id' | 'line'>[],
  max: number,
): string | null {
  const mentions = new Mentions(state, sessionId, agentId);
  const lines: string[] = [];
  for (const { id, line } of entries)
    if (lines.length < max && !mentions.has(id) && mentions.claim(id)) lines.push(line);
  return lines.length ? formatRecall(lead, lines) : null;
}
