import { isUserMessage } from '../transcript/events';
import type { Detector } from './detector';
import { isStatement } from './cues';

const STANDING =
  /(?:^|[,:;] |\b(?:please|and|but|also|we|should|must|you must) )(?:always|never(?! ?mind)|(?:don't|do not) ever) (?!\w+ed\b|(?:get|got|gets|had|have|has|saw|see|seen|did|was|been|happens?|fails?|works?|returns|shows)\b)\S|\b(?:from now on|going forward|as a rule|in (?:this|our) (?:repo|project|codebase),? we)\b|今後は?|これからは|(?:必ず|常に|絶対に?).*(?:こと|ください|して|ないで|使う)|禁止|앞으로는?|(?:항상|절대|반드시).*(?:세요|줘|마|것|해라|합시다)/;
const ONLY_FOR_NOW = /\b(?:for now|this time|right now|today)\b|今回は|とりあえず|이번에는|일단/;

/** A rule that the user lays down for more than the task at hand. */
export function directives(): Detector {
  return {
    see(event, { sentences }) {
      if (!isUserMessage(event)) return [];
      return sentences
        .filter((one) => STANDING.test(one.bare) && !ONLY_FOR_NOW.test(one.bare) && isStatement(one))
        .slice(0, 3)
        .map(({ text }) => ({ content: { kind: 'directive', text }, at: event, quote: text, category: 'policy' }));
    },
  };
}
