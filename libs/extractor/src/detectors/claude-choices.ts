import type { Detector, Setting, Sighting } from './detector';
import { decision, isStatement, reasonFor, withdraws } from './meaning';
import { ownSentences, sentenceOf } from './sentences';

const CONTRAST = /\b(?:instead|rather than|the (?:fix|solution) is)\b|ではなく|代わりに|대신/i;
const CHOOSES =
  /\b(?:i'll|i will|we'll|we (?:should|need to|can)|i need to|i chose|i went with) (?:just |simply )?(?:use|keep|store|switch|go with|make|move|read|write|rewrite)\b|\bi (?:chose|went with)\b|^use\b|\bthe (?:fix|solution) is\b|します|にしました|겠습니다/;
const ABOUT_ITS_TOOLS = /\b(?:tool|grep|sed|let me|tests?)\b/;

/** A choice between two ways that Claude states and then carries out, where the user made none. */
export function claudeChoices(setting: Setting): Detector {
  let held: Sighting | null = null;
  return {
    see(event, exchange) {
      if (event === exchange.words) held = null;
      if (exchange.settled) return [];
      if (event.kind === 'edit' && held) return [held];
      if (event.kind !== 'prose') return [];
      if (held && withdraws(sentenceOf(event.text.slice(0, 100)))) held = null;
      if (!CONTRAST.test(event.text)) return [];
      const sentences = ownSentences(setting.mask(event.text), 'assistant');
      const said = sentences.findLast(
        (one) => CONTRAST.test(one.bare) && CHOOSES.test(one.bare) && !ABOUT_ITS_TOOLS.test(one.bare),
      );
      if (said && isStatement(said) && !sentences.slice(sentences.indexOf(said)).some(withdraws)) {
        held = { content: decision(said.text, reasonFor(said, sentences)), at: event, quote: said.text };
      }
      return [];
    },
  };
}
