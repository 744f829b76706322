// The bundle that tells a request to file issues from other talk of them.
import { agrees, speaksOfFiling } from '@issueops/issue-lint';
import { Mentions } from '@issueops/store';
import type { Project } from '@issueops/workspace';
import type { Payload } from './protocol';
import { lastAnswer } from './transcript-part';

/** The rules' id among what a conversation has been told. */
export const ISSUE_RULES = 'issue-rules';

/** An offer is a question, or closes the answer. */
const offersIn = (answer: string): string =>
  answer
    .trim()
    .split('\n')
    .filter((line, at, lines) => line.includes('?') || line.includes('\uff1f') || at === lines.length - 1)
    .join('\n');

/** For a prompt or tool call that has passed the cheap checks of `areRulesDue`. */
export function needsRules({ state }: Project, { prompt, sessionId, agentId, transcript }: Payload): boolean {
  if (new Mentions(state, sessionId, agentId).has(ISSUE_RULES)) return false;
  if (!prompt) return true;
  // The client sends a prompt of its own when a background task ends.
  if (prompt.startsWith('<task-notification>')) return false;
  return speaksOfFiling(prompt) || (agrees(prompt) && speaksOfFiling(offersIn(lastAnswer(transcript))));
}
