import { isUserMessage } from '../transcript/events';
import { answeredQuestion } from './answered-question';
import { decision, isAsserted, isQuestion, reasonFor } from './cues';
import type { Detector } from './detector';
import { pick } from './offered-options';
import { pointsOutside, topicalWords } from './self-contained';
import { ownSentences, sentenceOf } from './sentences';

/** The words that do the picking, which mean nothing without the list. */
const PICKING =
  /^.*?(?:\b(?:option|approach) #?[a-e1-5]\b|\bthe (?:first|second|third|fourth)(?: one| option| approach)?|(?<![\w'’])[a-e1-5](?![\w'’]))[\s.,:;!)—–-]*/i;
const CONDITION = /\b(?:but|except|only|with|without|and|plus)\b.*|(?:ただし|でも|단,|하지만).*/i;
/** A capital or a digit by itself, as in "B, with a bit of C". */
const ANOTHER_KEY = /(?<![\w.-])(?:[A-E]|[b-e]|[1-5](?! \w))(?![\w-]|\.\w)/;
const ASKS_FOR_A_CHOICE = /\b(?:which|how|where|when|should|prefer(?:ence)?)\b|どちら|どれ|어느|어떤/i;
const NUMBERING = /^(?:\w+ ){0,2}(?:question|q)(?: ?\d+)?(?: of \d+)?\s?[:.]\s*/i;

/** The question that the options answer: the nearest one before them, or else the one that closes the message. */
function questionIn(offer: string, listStart: number): string {
  const lines = offer.replaceAll('**', '').replace(/^#+ /gm, '').split('\n');
  const before = ownSentences(lines.slice(0, listStart).join('\n'), 'assistant').slice(-3);
  const closing = ownSentences(lines.slice(listStart).join('\n'), 'assistant').slice(-1);
  const questions = [...before.reverse(), ...closing].filter(({ bare }) => /[?？]$/.test(bare));
  // "Which do you want?" adds nothing, and neither does the same question in a language whose filler words are not
  // listed.
  const topical = questions.find((one) => topicalWords(one).length > 0 && !/^(?:どちら|どれ|어느)/.test(one.bare));
  return (topical ?? questions[0])?.text.replace(NUMBERING, '') ?? '';
}

/** One of the options that Claude listed, picked with a reply such as "B." or "go with the second". */
export function picks(): Detector {
  return {
    see(event, exchange) {
      const { sentences } = exchange;
      const [first, second] = sentences;
      if (!isUserMessage(event) || !first) return [];
      // A question may trail a pick, as in "A. (can you note that?)".
      if (!isAsserted(first) || (isQuestion(first) && !/^\w\. /.test(first.bare))) return [];
      const picked = pick(first.bare, () => exchange.offer);
      if (!picked) return [];
      const { chosen, others } = picked;
      const options = [chosen, ...others].map(({ text }) => text);
      // A list of questions is answered point by point, and so is any list whose next number starts a line of the
      // reply.
      if (options.some((text) => text.endsWith('?')) || /\n\s*[b-e2-5][.):]\s/i.test(event.text)) return [];

      const why = reasonFor(first, sentences);
      const rest = isQuestion(first) ? '' : first.text.replace(why, '').replace(PICKING, '');
      const condition = CONDITION.exec(rest)?.[0] ?? (/^(?:but|except)\b/.test(second?.bare ?? '') ? second?.text : '');
      if (condition && (ANOTHER_KEY.test(condition) || pointsOutside(sentenceOf(condition), true))) return [];

      const listStart = Math.min(chosen.line, ...others.map(({ line }) => line));
      const question = questionIn(exchange.offer, listStart);
      // Findings and next steps are numbered too, and a number then only says where to start.
      if (chosen.isNumbered && !ASKS_FOR_A_CHOICE.test(question)) return [];
      const answer = answeredQuestion(question, chosen.text, options);
      if (!answer) return [];
      const what = condition ? `${answer} (“${condition.replace(/[\s,]+$/, '')}”)` : answer;
      return [{ content: decision(what, why, options.slice(1)), at: event, quote: first.text }];
    },
  };
}
