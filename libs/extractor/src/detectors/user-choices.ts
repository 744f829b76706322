import { isUserMessage } from '../transcript/events';
import { contrasts, decision, reasonFor, withoutOpening, withoutReason } from './cues';
import type { Detector } from './detector';
import { namesItsChoice } from './names-its-choice';
import type { Sentence } from './sentences';

/** These say outright that a choice is being made. */
const DECIDES =
  /^(?:let'?s (?:just |not |only )?(?:use|go with|stick (?:with|to)|switch to|store|stay (?:on|with))|we(?:'ll| will|'re going to| are going to) (?:not )?(?:use|go with|stick (?:with|to)|store)|we(?:'ve| have)? decided|(?:we|i)(?:'ve| have)? (?:decided (?:on|against|to use)|chose|settled on)|(?:we're |we are |i'm )?(?:go|going|stick|sticking) with)\b/;
/** These also open everyday instructions, so they need a reason or a rejected alternative. */
const PREFERS =
  /^(?:(?:let'?s |we(?:'ll| will| should| want to)? |i(?:'d like| would like| want) to |i think we should )?(?:just |only |not |don't |do not )?(?:use|keep|store|prefer)|i(?:'d| would)? (?:prefer|rather)|(?:we (?:don't|do not)|i (?:don't|do not) think we) (?:need|want)(?!.* any ?more)|we (?:shouldn't|won't) (?:use|keep|store|support))\b/;
const DECIDES_CJK =
  /にします|にしましょう|にしよう|でいきま|で行きま|でいこう|を採用|ことにし|使いましょう|使おう|기로 (?:했|하|결정)|로 (?:하자|합시다|가자|갑시다|하겠|결정)|사용(?:하자|합시다|하겠)|쓰자|씁시다/;
const PREFERS_CJK =
  /を使(?:います|って(?:ください)?)[。！]?$|[을를] (?:써 ?줘|쓰세요|사용(?:해 ?줘|해 ?주세요|하세요))[.!]?$/;
/** It reports a decision, which needs no reason to be one. */
const HAS_DECIDED = /^we(?:'ve| have)? decided (?:not )?to (?!wait\b|ask\b|try\b|look\b)/;
/** What the choice is for, as in "Redis for the cart" and "carts in Redis". */
const SUBJECT = /\b(?:for|as|in) (?!now\b|the (?:moment|time being)\b|a (?:bit|while|start)\b)\w|[^で]は|[은는] /;

function isChoice(sentence: Sentence, why: string): boolean {
  const { bare } = withoutOpening(sentence);
  const decides = DECIDES.test(bare) || DECIDES_CJK.test(bare);
  if (!decides && !PREFERS.test(bare) && !PREFERS_CJK.test(bare)) return false;
  const isExplained =
    why !== '' ||
    HAS_DECIDED.test(bare) ||
    contrasts(sentence) ||
    (decides && SUBJECT.test(withoutReason(sentence).bare));
  return isExplained && namesItsChoice(sentence);
}

/** A choice that the user states, with its reason, what it is for or what it is preferred to. */
export function userChoices(): Detector {
  return {
    see(event, { sentences }) {
      if (!isUserMessage(event)) return [];
      return sentences
        .map((said) => ({ said, why: reasonFor(said, sentences) }))
        .filter(({ said, why }) => isChoice(said, why))
        .slice(0, 3)
        .map(({ said, why }) => ({ content: decision(said.text, why), at: event, quote: said.text }));
    },
  };
}
