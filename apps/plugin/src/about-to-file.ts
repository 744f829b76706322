// The bundle that reads a prompt for a request to file issues, in a repository with rules that Claude has not been told.
import { agrees, speaksOfFiling } from '@issueops/issue-lint';
import { isObject } from '@issueops/records';
import { readPart, recordsWith } from './transcript-part';

/** The answer is usually last, but the client may have written a copy of its whole prompt after it. */
const TAILS = [2 ** 14, 2 ** 20];

function textOf(message: unknown): string {
  const blocks: unknown[] = isObject(message) && Array.isArray(message.content) ? message.content : [];
  return blocks.map((block) => (isObject(block) && typeof block.text === 'string' ? block.text : '')).join('\n');
}

function lastAnswer(transcript: string | null): string {
  for (const bytes of TAILS)
    for (const { type, message } of recordsWith('"assistant"', readPart(transcript, -bytes, bytes)))
      if (type === 'assistant') return textOf(message);
  return '';
}

/** The client sends a prompt of its own when a background task ends. */
export const asksToFile = (prompt: string, transcript: string | null): boolean =>
  !prompt.startsWith('<task-notification>') &&
  (speaksOfFiling(prompt) || (agrees(prompt) && speaksOfFiling(lastAnswer(transcript))));
