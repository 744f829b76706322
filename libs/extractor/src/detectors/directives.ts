import { isUserMessage } from '../transcript/events';
import { isStatement, withoutOpening } from './cues';
import type { Detector } from './detector';
import { isSelfContained } from './self-contained';
import type { Sentence } from './sentences';

/** It says in so many words that it outlasts the task. */
const LASTING =
  /\b(?:from now on|going forward|as a (?:general )?rule|in (?:this|our) (?:repo|repository|project|codebase),? (?:we|always|never))\b|今後は|これからは|앞으로/;
/** "Always" or "never" before a verb that is not in the past or the third person. */
const ALWAYS = String.raw`(?:always|never(?! ?mind)|(?:don't|do not) ever),? (?!(?!embed)\w+[^e\W]ed\b|\w+[^su\W]s\b|(?:the|an?|got|had|saw|seen|heard|knew|thought|did|was|been)\b)\S`;
const SCOPE = String.raw`(?:(?:in|for|on|(?:when|whenever|before|after|if) (?:you|we|\w+ing)) [^,]*, )?`;
/** A kind of thing, such as "migrations". What "the button" must always do is part of the task. */
const KIND = String.raw`(?!the |my )(?:[\w-]+ ){0,2}(?:\w+[^s\W]s|code|data|money) `;
const RULE = new RegExp(
  `(?:^${SCOPE}|[:;—–] ?| - )(?:please )?(?:(?:we |you |${KIND})(?:should|must) |(?:make sure|remember) to )?${ALWAYS}` +
    // A bare "we never" more often describes a bug: "we never close the connection".
    String.raw`|^we (?:always|never) (?:use|prefer|want|allow|require|write|commit|merge|squash|deploy|store)\b` +
    String.raw`|^(?:use|prefer) [^,]+, never ` +
    '|(?:必ず|常に|絶対に?).*(?:こと|ください|して|ないで|使う)[。！]?$|禁止(?:です|します)?[。！]?$|(?:항상|절대|반드시).*(?:세요|줘|마|것|해라|합시다)',
);
const ONLY_FOR_NOW =
  /\b(?:for now|right now|today|tonight|until (?:i|we|then)|for the (?:moment|time being|session|demo)|while (?:i|we)(?:'m|'re| am| are))\b|今回は|とりあえず|이번에는|일단/;
/** A prompt that casts Claude in a role, or specifies a task at length, has rules for that task alone. */
const CASTS_A_ROLE = /^(?:you are an?|you're an?|you are the|your (?:task|job|role) is|act as)\b/;
const MAX_SENTENCES = 15;

/** A rule that the user lays down for more than the task at hand. */
export function directives(): Detector {
  return {
    see(event, { sentences }) {
      if (!isUserMessage(event)) return [];
      const isBrief = sentences.length > MAX_SENTENCES || sentences.some(({ bare }) => CASTS_A_ROLE.test(bare));
      const isRule = (one: Sentence): boolean =>
        LASTING.test(one.bare) || (!isBrief && RULE.test(withoutOpening(one).bare));
      return sentences
        .filter((one) => isRule(one) && !ONLY_FOR_NOW.test(one.bare) && isStatement(one) && isSelfContained(one, 1))
        .slice(0, 3)
        .map(({ text }) => ({ content: { kind: 'directive', text }, at: event, quote: text, category: 'policy' }));
    },
  };
}
