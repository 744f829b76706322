import { wordRecall } from '@issueops/recall';
import { type Cue, Mentions } from '@issueops/store';
import type { Project } from '@issueops/workspace';

/** A session, or a subagent within it, which has a context of its own. */
export interface Listener {
  sessionId: string;
  agentId: string | null;
}

/** Words the first few cues that this listener has not heard. Null if there are none. */
export function mention(
  { state }: Project,
  { sessionId, agentId }: Listener,
  lead: string,
  cues: Omit<Cue, 'when'>[],
  most: number,
): string | null {
  const mentions = new Mentions(state, sessionId, agentId);
  const lines: string[] = [];
  for (const { id, line } of cues) if (lines.length < most && !mentions.has(id) && mentions.claim(id)) lines.push(line);
  return lines.length ? wordRecall(lead, lines) : null;
}
