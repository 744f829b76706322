// The bundle that reads a prompt for a request to file issues, in a repository with rules that Claude has not been told.
import { agrees, speaksOfFiling } from '@issueops/issue-lint';
import { isObject } from '@issueops/records';
import { recordsWith } from './transcript-part';

const TAIL_BYTES = 65_536;

function lastAnswer(transcript: string | null): string {
  const records = recordsWith('"assistant"', transcript, -TAIL_BYTES, TAIL_BYTES);
  const message = records.findLast(({ type }) => type === 'assistant')?.message;
  const blocks: unknown[] = isObject(message) && Array.isArray(message.content) ? message.content : [];
  return blocks.map((block) => (isObject(block) && typeof block.text === 'string' ? block.text : '')).join('\n');
}

/** The client sends a prompt of its own when a background task ends. */
export const asksToFile = (prompt: string, transcript: string | null): boolean =>
  !prompt.startsWith('<task-notification>') &&
  (speaksOfFiling(prompt) || (agrees(prompt) && speaksOfFiling(lastAnswer(transcript))));
