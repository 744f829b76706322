import type { Detector } from './detector';
import { agrees, decision, isQuestion, isStatement, reasonFor, withdraws } from './meaning';
import { sentenceOf, spokenParts } from './sentences';

const ASKS_FOR_A_CHOICE = /\b(?:or|which|how (?:long|many|should)|where|what should|prefer)\b|どちら|どれ|어느|어떤/;
const ASKS_ABOUT_THE_SESSION =
  /\b(?:proceed|continue|commit|push|next|anything else|look (?:good|right|complete)|the plan|run the)\b/;
const DECLINES = /^(?:no|nope|not|wait|stop|later)\b/;
/** A shorter message has laid out no design to agree to. */
const DESIGN_CHARS = 600;

/** A reply with no cue in it, known by its place: it answers Claude's question or stops its edit, and an edit follows. */
export function actedReplies(): Detector {
  return {
    see(event, exchange) {
      const { words, sentences, edits, settled } = exchange;
      if (event.kind !== 'edit' || edits !== 1 || settled || !words) return [];
      const [first] = sentences;
      if (!first || !isStatement(first) || withdraws(first)) return [];
      const sighting = (what: string) => [
        { content: decision(what, reasonFor(first, sentences)), at: words, quote: first.text },
      ];
      if (words.kind === 'feedback')
        return first.text.length >= 24 || /^use /.test(first.bare) ? sighting(first.text) : [];

      if (DECLINES.test(first.bare) || !(agrees(first) || exchange.mayOffer(ASKS_FOR_A_CHOICE))) return [];
      const { offer } = exchange;
      const question = spokenParts(offer, 'assistant').slice(-2).map(sentenceOf).findLast(isQuestion);
      if (!question || ASKS_ABOUT_THE_SESSION.test(question.bare)) return [];
      const answers = agrees(first) ? offer.length >= DESIGN_CHARS : ASKS_FOR_A_CHOICE.test(question.bare);
      return answers ? sighting(`${question.text} “${first.text}”`) : [];
    },
  };
}
