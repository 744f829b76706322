import { isUserMessage } from '../transcript/events';
import type { Detector } from './detector';
import { agrees, decision, isAsserted, isQuestion, isStatement, reasonFor } from './cues';
import { pick } from './offered-options';
import { ownSentences, type Sentence } from './sentences';

const RESERVATION = /\b(?:but|not|don't|no|instead|wait)\b|でも|けど|하지만|말고/;
const RECOMMENDATION =
  /\b(?:i(?:'d| would)? (?:recommend|suggest|propose|lean)|i(?:'d| would) (?:go|use|keep|say|put|add|make)|my (?:recommendation|suggestion)|i think we should|i(?:'d| would) (?!be |need |like )\w+|recommend(?:ed|ation)|the (?:cleanest|simplest|best|better|right) (?:approach|fix|option|solution|way))\b|おすすめ|お勧め|推奨|提案します|추천|제안합니다/;
const OFFERS_A_CHANGE = /\b(?:instead|rather than|switch|replace)\b|代わりに|대신/;
const CORRECTION = /^(?:(?:no|nope|nah)\s?[,.!—–-]|(?:いや|いいえ|違う|ちがう)[、。]|아니(?:요|야)?[,.])/;
const PRESCRIBES =
  /\b(?:use|keep|should|make|put|leave|want|need|instead|just|only|let'?s)\b|使|して|にする|사용|써|하자|해/;

/** The sentence whose words a reply such as "yes, admins only" repeats. */
function echoedBy(reply: Sentence, offered: Sentence[]): Sentence | undefined {
  const echo = reply.bare.replace(/^\w+\W+/, '').replace(/[.!]+$/, '');
  return echo.length < 10 ? undefined : offered.findLast((one) => one.bare.includes(echo) && isStatement(one));
}

/** A candidate with the reply that settles it: an option picked, a recommendation taken, or an approach corrected. */
export function replies(): Detector {
  return {
    see(event, exchange) {
      const { sentences } = exchange;
      const [first] = sentences;
      if (!isUserMessage(event) || exchange.settled || !first) return [];
      // A question may trail a pick, as in "A. (can you note that?)".
      if (!isAsserted(first) || (isQuestion(first) && !/^\w\. /.test(first.bare))) return [];
      const why = reasonFor(first, sentences);

      const picked = pick(first.bare, () => exchange.offer);
      if (picked) {
        const alternatives = picked.others.map(({ text }) => text);
        const what = first.text.length > 20 ? `${picked.chosen.text} (“${first.text}”)` : picked.chosen.text;
        return [{ content: decision(what, why, alternatives), at: event, quote: first.text }];
      }

      if (CORRECTION.test(first.bare)) {
        const said = sentences.slice(0, 2).find((one) => PRESCRIBES.test(one.bare) && isStatement(one));
        return said ? [{ content: decision(said.text, reasonFor(said, sentences)), at: event, quote: said.text }] : [];
      }

      if (!agrees(first) || sentences.some(({ bare }) => RESERVATION.test(bare))) return [];
      const offered = ownSentences(exchange.offer, 'assistant');
      const question = offered.slice(-3).findLast(isQuestion);
      if (!question) return [];
      const proposed =
        echoedBy(first, offered) ??
        offered.findLast((one) => RECOMMENDATION.test(one.bare) && isAsserted(one) && !one.bare.endsWith(':')) ??
        (OFFERS_A_CHANGE.test(question.bare) && !/\bor\b/.test(question.bare) ? question : null);
      if (!proposed) return [];
      // A longer reply may narrow what it agrees to.
      const what = first.text.length > 16 ? `${proposed.text} (“${first.text}”)` : proposed.text;
      return [{ content: decision(what, why || reasonFor(proposed, offered)), at: event, quote: first.text }];
    },
  };
}
