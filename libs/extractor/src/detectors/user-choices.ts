import type { Detector } from './detector';
import { isWords } from './exchange';
import { decision, isMeant, isQuestion, isStatement, reasonFor } from './meaning';
import type { Sentence } from './sentences';

const CHOICE =
  /\b(?:let'?s (?:just |not |only )?(?:use|keep|go with|stick|switch|drop|make|leave|store|stay|skip)|we(?:'ll| will|'re going to) (?:use|keep|go with|stick)|(?:we|i)(?:'ve| have)? (?:decided|chose|settled on)|(?:go|going|stick) with|i(?:'d| would)? (?:prefer|rather)|i(?:'d like| would like| want) to (?:keep|use)|i (?:don't )?think (?:that )?we (?:should|need|can|want)|(?:we|i) (?:don't|do not) (?:need|want)|we should(?:n't| not| only| just))\b|にします|にしましょう|にしよう|でいきま|で行きま|でいこう|を採用|ことにし|使いましょう|기로 (?:했|하|결정)|[으]?로 (?:하자|합시다|가자|갑시다|하겠|결정)|사용하자|쓰자/;
const PREFERENCE =
  /\b(?:instead|rather than|(?:can't|couldn't|can|could) we (?:just|not|keep)|how about|by default|the default|replace .{1,80} with|switch (?:\S+ ){0,3}to|no need (?:to|for)|(?:we|it|this|that|they) should|get rid of|(?:don't|do not) (?:use|add|store|keep))\b|ではなく|じゃなく|代わりに|대신|말고/;
const REQUEST = /\b(?:can|could|would|can't|couldn't) (?:you|we)\b|\bhow about\b|ませんか|もらえ|줄래|주시겠/;
const CHORE = /\b(?:commit|push|rebase|rerun|run) (?:it|this|that|them|now|again|the tests)\b/;

const saysEnough = ({ bare }: Sentence): boolean =>
  bare.length >= (/[぀-힯]/.test(bare) ? 8 : 16) && !CHORE.test(bare);
const isChoice = (one: Sentence): boolean => CHOICE.test(one.bare) && isStatement(one);
const isPreference = (one: Sentence): boolean =>
  PREFERENCE.test(one.bare) && isMeant(one) && (!isQuestion(one) || REQUEST.test(one.bare));

/** A choice that the user states. One that is only preferred or asked for counts once Claude edits a file after it. */
export function userChoices(): Detector {
  return {
    see(event, { words, sentences, edits, settled }) {
      if (settled || !words) return [];
      const test = isWords(event) ? isChoice : event.kind === 'edit' && edits === 1 ? isPreference : null;
      const said = test && sentences.find((one) => test(one) && saysEnough(one));
      return said ? [{ content: decision(said.text, reasonFor(said, sentences)), at: words, quote: said.text }] : [];
    },
  };
}
