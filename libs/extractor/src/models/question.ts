import type { Chunk } from '../digest/digest';
import { wordChunk } from '../digest/word-chunk';
import type { WrittenHandoff } from '../written-handoff';
import type { Question } from './backend';
import { SYSTEM_PROMPT, wordQuestion, type ExistingRecord } from './prompt';

/** Thinking counts toward it, and the SDK refuses much more without streaming. */
const MAX_TOKENS = 16_000;

export async function questionFor(
  chunk: Chunk,
  existing: ExistingRecord[],
  handoffSoFar: WrittenHandoff | null = null,
): Promise<Question> {
  const { ANSWER } = await import('./answer-schema');
  const text = wordQuestion(wordChunk(chunk), existing, handoffSoFar);
  return { id: chunk.id, system: SYSTEM_PROMPT, text, schema: ANSWER, maxTokens: MAX_TOKENS };
}
