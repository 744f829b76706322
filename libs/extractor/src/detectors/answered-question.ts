import { isChore } from './cues';
import { isSelfContained, namesListItem, pointsOutside, topicalWords } from './self-contained';
import { ownSentences, sentenceOf } from './sentences';

const ABOUT_THE_SESSION =
  /\b(?:(?:proceed|continue|go ahead)\W*$|ready to|looks? (?:good|right)|which (?:issue|task|ticket)|(?:do|work on|tackle|start|fix|implement|focus on) (?:next|first|with)|what(?:'s| is)? next|next steps?|like (?:me )?to (?:do|work on)\W*$|what (?:do|did) you (?:see|mean)|(?:commit|push) (?:this|these|now))|進めて|続けて|진행할까/;
/**
 * It asks for a fact about the user or their machine, or for permission to act, so the answer is not a design choice.
 */
const NO_CHOICE =
  /^(?:(?:do you want|would you like|want) me to|(?:shall|may|can) i|did you|have you|are you|do you have)\b/;
const YES_OR_NO = /^(?:yes|no|ok|はい|いいえ|네|예|아니요)(?![a-z])/i;
/** Where a label ends and its description starts. */
const DESCRIPTION = / \(|: | [-–—] /;
const MIN_WORDS_WITHOUT_QUESTION = 3;

/**
 * An answer in words that need no context, after its question if that names the subject. Null if there are no such
 * words, or if the `options` are only about what to do next.
 */
export function answeredQuestion(question: string, answer: string, options: string[]): string | null {
  const asked = sentenceOf(question);
  const labelOf = (option: string) => sentenceOf(option.split(DESCRIPTION)[0] ?? '');
  const chores = options.map(labelOf).filter(isChore).length;
  if (chores > 0 && chores * 2 >= options.length) return null;
  const isYesOrNo = YES_OR_NO.test(answer);
  if (isYesOrNo && (NO_CHOICE.test(asked.bare) || isChore(asked) || /\bproceed\b/.test(asked.bare))) return null;
  if (ABOUT_THE_SESSION.test(asked.bare)) return null;

  const [whole, label] = [sentenceOf(answer), labelOf(answer)];
  if (namesListItem(whole)) return null;
  // In "The migration locks the table. How should we handle that?", the first sentence gives the subject.
  const [opening = asked] = ownSentences(question, 'assistant');
  if (isSelfContained(asked, 1) || (isSelfContained(opening) && !namesListItem(asked)))
    return (isYesOrNo || topicalWords(whole).length > 0) && !pointsOutside(label, true)
      ? `${question} ${answer}`
      : null;
  // "Which of these?" can be left out, but "Where should this live?" takes the subject with it.
  const hasLostSubject = pointsOutside(sentenceOf(question.replace(/\b(?:of these|these (?:\w+ )?\w+s)\b/i, '')));
  if (hasLostSubject || isYesOrNo || pointsOutside(label)) return null;
  return topicalWords(whole).length >= MIN_WORDS_WITHOUT_QUESTION ? answer : null;
}
