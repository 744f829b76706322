import { isUserMessage } from '../transcript/events';
import { isStatement, withoutOpening } from './cues';
import type { Detector } from './detector';
import { isSelfContained } from './self-contained';
import type { Sentence } from './sentences';

/** It says explicitly that it applies beyond the current task. */
const LASTING =
  /\b(?:from now on|as a (?:general )?rule|in (?:this|our) (?:repo|repository|project|codebase),? (?:we|always|never))\b|^(?=.*\bgoing forward\b).*\b(?:always|never|use|should|must|don't|do not|please|let's|we'll)\b|^(?:we|don't|do not) use .+ in (?:this|our) (?:repo|repository|project|codebase)\W*$|今後は|これからは|^今後[^のも].*ないで|앞으로|^이제부터 .*지 ?마/;
/** "Always" or "never" before a verb that is an imperative, so not "always fails" or "never worked". */
const ALWAYS = String.raw`(?:always|never(?! ?mind)|(?:don't|do not) ever),? (?!(?!embed)\w+[^e\W]ed\b|\w+[^su\W]s\b|\w{3,}ing\b|(?:the|an?|got|had|saw|seen|heard|knew|thought|did|was|been)\b)\S`;
const SCOPE = String.raw`(?:(?:in|for|on|(?:when|whenever|before|after|if) (?:you|we|\w+ing)) [^,]*, )?`;
const LEAD_IN = String.raw`\b(?:rules?|conventions?|policy|reminder|mind|future|reference|thing) ?[:—–-] ?`;
/** A kind of thing, such as "migrations". What "the button" must always do is part of the task. */
const KIND = String.raw`(?!the |my )(?:[\w-]+ ){0,2}(?:\w+[^s\W]s|code|data|money) `;
const RULE = new RegExp(
  `(?:^${SCOPE}|${LEAD_IN})(?:please )?(?:(?:we |you |${KIND})(?:should|must) |(?:make sure|remember) to )?${ALWAYS}` +
    // A bare "we never" more often describes a bug: "we never close the connection".
    String.raw`|^we (?:always|never) (?:use|prefer|want|allow|require|write|commit|merge|squash|deploy|store)\b` +
    String.raw`|^(?:use|prefer) [^,]+, never ` +
    '|(?:必ず|常に|絶対に?).*(?:こと|ください|して|ないで|使う)[。！]?$|禁止(?:です|します)?[。！]?$|(?:항상|절대|반드시).*(?:세요|줘|마|것|해라|합시다)|항상 .*(?:실행|사용|작성|확인)해[.!]?$',
);
const ONLY_FOR_NOW =
  /\b(?:for now|right now|today|tonight|until (?:i|we|then)|for the (?:moment|time being|session|demo)|while (?:i|we)(?:'m|'re| am| are))\b|今回は|とりあえず|이번에는|일단/;
/** What one screen or function is to do. */
const SPECIFIES_A_FEATURE = /^(?:always|never) (?:show|display|hide|render|return)\b.* the /;
/** A prompt that casts Claude in a role, or specifies a task at length, has rules for that task alone. */
const CASTS_A_ROLE = /^(?:you are an?|you're an?|you are the|your (?:task|job|role) is|act as)\b/;
const MAX_SENTENCES = 15;

function isRule(sentence: Sentence, isBrief: boolean): boolean {
  const { bare } = withoutOpening(sentence);
  return LASTING.test(bare) || (!isBrief && RULE.test(bare) && !SPECIFIES_A_FEATURE.test(bare));
}

/** A rule that the user lays down for more than the task at hand. */
export function directives(): Detector {
  return {
    see(event, { sentences }) {
      if (!isUserMessage(event)) return [];
      const isBrief = sentences.length > MAX_SENTENCES || sentences.some(({ bare }) => CASTS_A_ROLE.test(bare));
      return sentences
        .filter(
          (one) => isRule(one, isBrief) && !ONLY_FOR_NOW.test(one.bare) && isStatement(one) && isSelfContained(one, 1),
        )
        .slice(0, 3)
        .map(({ text }) => ({ content: { kind: 'directive', text }, at: event, quote: text, category: 'policy' }));
    },
  };
}
