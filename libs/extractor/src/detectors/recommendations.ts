import { isUserMessage } from '../transcript/events';
import { agrees, contrasts, decision, isChore, isQuestion, isStatement, reasonFor } from './cues';
import type { Detector } from './detector';
import { namesItsChoice } from './names-its-choice';
import { topicalWords } from './self-contained';
import { ownSentences } from './sentences';

const RECOMMENDS =
  /\b(?:i(?:'d| would)? (?:recommend|suggest|propose)|i(?:'d| would) (?:go with|use|keep|store)|my (?:recommendation|suggestion) is|i think we should|let's (?:go with|use))\b|おすすめ|お勧め|推奨|提案します|추천|제안합니다/;
const RESERVATION = /\b(?:but|not|don't|no|instead|wait|actually|rather)\b|でも|けど|하지만|말고/;

/** A recommendation that Claude argues for, and that the user accepts without reservation. */
export function recommendations(): Detector {
  return {
    see(event, exchange) {
      const { sentences } = exchange;
      const [first] = sentences;
      if (!isUserMessage(event) || !first || !agrees(first) || !isStatement(first) || isChore(first)) return [];
      // "OK, show me the schema" opens a new request and accepts nothing.
      if (topicalWords(first).length > 2 || sentences.some(({ bare }) => RESERVATION.test(bare))) return [];
      if (!exchange.mayOffer(RECOMMENDS)) return [];

      const offered = ownSentences(exchange.offer, 'assistant');
      const [proposed, another] = offered.filter((one) => RECOMMENDS.test(one.bare) && isStatement(one));
      // After two recommendations, or a question with an "or", a yes could mean either.
      if (!proposed || another || offered.slice(-2).some((one) => isQuestion(one) && /\bor\b/.test(one.bare)))
        return [];
      const why = reasonFor(proposed, offered);
      if (!(why || contrasts(proposed)) || !namesItsChoice(proposed)) return [];
      return [{ content: decision(proposed.text, why), at: event, quote: first.text }];
    },
  };
}
