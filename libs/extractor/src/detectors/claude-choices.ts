import type { Detector, DetectorContext, Match } from './detector';
import { decision, isStatement, reasonFor, withdraws } from './cues';
import { ownSentences, plainOf, sentenceOf, type Sentence } from './sentences';

const CONTRAST =
  /\b(?:instead|rather than|the (?:\w+ )?(?:fix|solution|approach) is|(?:changed|switched) from|i chose|i went with|(?:we|i) (?:don't|do not) need)\b|ではなく|代わりに|대신/i;
const CHOOSES =
  /\b(?:use|uses|using|keep|keeps|store|stores|switch|switched|changed from|chose|went with|go with|now \w+s|don't need|(?:fix|solution|approach) is)\b|します|にしました|겠습니다|했습니다/;
/** A diagnosis contrasts what the code does with what it should, and chooses nothing. */
const NO_CHOICE =
  /\b(?:tool|grep|sed|let me|tests?|issue|problem|bug|was|were|currently|still|you(?:'re| are)?|could|would|if)\b/;

const hasCues = (text: string): boolean => CONTRAST.test(text) && CHOOSES.test(text);

// A line with a bold label is usually an item in a closing list of benefits.
const isChoice = (one: Sentence): boolean =>
  one.text.length >= 24 && !one.text.includes('**:') && hasCues(one.bare) && !NO_CHOICE.test(one.bare);

/** A choice between two ways that Claude states, before or after carrying it out, where the user made none. */
export function claudeChoices({ mask }: DetectorContext): Detector {
  let pending: Match | null = null;
  return {
    see(event, exchange) {
      if (event === exchange.words) pending = null;
      if (exchange.settled) return [];
      if (event.kind === 'edit' && pending) return [pending];
      if (event.kind !== 'prose') return [];
      if (pending && withdraws(sentenceOf(event.text.slice(0, 100)))) pending = null;
      if (!CONTRAST.test(event.text) || !plainOf(event.text).split('\n').some(hasCues)) return [];
      const sentences = ownSentences(mask(event.text), 'assistant');
      const said = sentences.find((one) => isChoice(one) && isStatement(one));
      if (!said || sentences.slice(sentences.indexOf(said) + 1).some(withdraws)) return [];
      pending = { content: decision(said.text, reasonFor(said, sentences)), at: event, quote: said.text };
      return exchange.edits > 0 ? [pending] : [];
    },
  };
}
