import { formatRecall } from '@issueops/recall';
import type { RecallEntry } from '@issueops/record-log';
import { Mentions, type StateFolder } from '@issueops/store';

/** A session, or a subagent within it, which has a context of its own. */
export interface Listener {
  sessionId: string;
  agentId: string | null;
}

export type Mention = Pick<RecallEntry, 'id' | 'line'>;

export const mentionsFor = (state: StateFolder, { sessionId, agentId }: Listener): Mentions =>
  new Mentions(state, sessionId, agentId);

/** Formats the first few entries that this listener has not been shown, and that fit. Null if there are none. */
export function mention(
  state: StateFolder,
  listener: Listener,
  lead: string,
  entries: Mention[],
  { records, chars = Infinity }: { records: number; chars?: number },
): string | null {
  const mentions = mentionsFor(state, listener);
  const lines: string[] = [];
  const fits = (line: string): boolean =>
    lines.length < records && formatRecall(lead, [...lines, line]).length <= chars;
  for (const { id, line } of entries) if (fits(line) && !mentions.has(id) && mentions.claim(id)) lines.push(line);
  return lines.length ? formatRecall(lead, lines) : null;
}
