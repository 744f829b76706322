import { isChore, isStatement, withoutReason } from './cues';
import { isRelative, isSelfContained, topicalWords } from './self-contained';
import type { Sentence } from './sentences';

/** Whether a sentence that makes a choice says what is chosen, for a reader who never saw the conversation. */
export function namesItsChoice(sentence: Sentence): boolean {
  const claim = withoutReason(sentence);
  if (isChore(claim) || isRelative(claim) || topicalWords(claim).length === 0) return false;
  return isStatement(sentence) && isSelfContained(sentence);
}
