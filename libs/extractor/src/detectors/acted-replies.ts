import type { Detector } from './detector';
import { agrees, decision, isQuestion, isStatement, reasonFor, withdraws } from './cues';
import { sentenceOf, ownSentenceTexts } from './sentences';

const ASKS_FOR_A_CHOICE = /\b(?:or|which|how (?:long|many|should)|where|what should|prefer)\b|どちら|どれ|어느|어떤/;
const ASKS_ABOUT_THE_SESSION =
  /\b(?:proceed|continue|commit|push|next|anything else|look (?:good|right|complete)|the plan|run the)\b/;
const DECLINES = /^(?:no|nope|not|wait|stop|later)\b/;
/** A shorter message is unlikely to describe a design that the user could agree to. */
const MIN_DESIGN_CHARS = 600;

/**
 * A reply with no cue words, recognised by position: it answers Claude's question or rejects a call, and an edit
 * follows.
 */
export function actedReplies(): Detector {
  return {
    see(event, exchange) {
      const { words, sentences, edits, settled } = exchange;
      if (event.kind !== 'edit' || edits !== 1 || settled || !words) return [];
      const [first] = sentences;
      if (!first || !isStatement(first) || withdraws(first)) return [];
      const matchOf = (what: string) => [
        { content: decision(what, reasonFor(first, sentences)), at: words, quote: first.text },
      ];
      if (words.kind === 'feedback')
        return first.text.length >= 24 || /^use /.test(first.bare) ? matchOf(first.text) : [];

      if (DECLINES.test(first.bare) || !(agrees(first) || exchange.mayOffer(ASKS_FOR_A_CHOICE))) return [];
      const { offer } = exchange;
      const question = ownSentenceTexts(offer, 'assistant').slice(-2).map(sentenceOf).findLast(isQuestion);
      if (!question || ASKS_ABOUT_THE_SESSION.test(question.bare)) return [];
      const answers = agrees(first) ? offer.length >= MIN_DESIGN_CHARS : ASKS_FOR_A_CHOICE.test(question.bare);
      return answers ? matchOf(`${question.text} “${first.text}”`) : [];
    },
  };
}
