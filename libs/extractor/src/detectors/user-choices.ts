import type { TranscriptEvent } from '../transcript/events';
import type { Detector, Match } from './detector';
import { agrees, decision, isAsserted, isQuestion, isStatement, reasonFor, withdraws } from './cues';
import type { Sentence } from './sentences';

const CHOICE =
  /\b(?:let'?s (?:just |not |only )?(?:use|keep|go with|stick|switch|drop|make|leave|store|stay|skip)|we(?:'ll| will|'re going to) (?:use|keep|go with|stick)|(?:we|i)(?:'ve| have)? (?:decided|chose|settled on)|(?:go|going|stick) with|i(?:'d| would)? (?:prefer|rather)|i(?:'d like| would like| want) to (?:keep|use)|i (?:don't )?think (?:that )?we (?:should|need|can|want)|i think .{1,80} (?:should|adds? (?:\w+ )?complexity|is (?:overkill|better|enough|fine|cleaner|simpler)|makes (?:more )?sense)|(?:we|i) (?:\w+ly )?(?:don't|do not) (?:need|want)|we want (?!to know)\w+|we should .{1,80} i think|we should(?:n't| not| only| just))\b|にします|にしましょう|にしよう|でいきま|で行きま|でいこう|を採用|ことにし|使いましょう|기로 (?:했|하|결정)|[으]?로 (?:하자|합시다|가자|갑시다|하겠|결정)|사용하자|쓰자/;
const PREFERENCE =
  /\b(?:instead|rather than|(?:can't|couldn't|can|could) we (?:just|not|keep)|how about|by default|the default|replace .{1,80} with|switch (?:\S+ ){0,3}to|no need (?:to|for)|(?:we|it|this|that|they) should|must (?:be|not)|get rid of|(?:can|could) we (?:also )?(?:add|make|use|do|have|move|change|remove|store)|(?:can|could) you (?:please )?(?:make|change|limit|move)|i think|what (?:if|about) we|(?:we|it) (?:need|needs|want|must|can just)|(?:make|keep|leave) (?:it|them|this|that)|(?:i'd|i would) (?:like|love)|let'?s|(?:don't|do not) (?:use|add|store|keep))\b|ではなく|じゃなく|代わりに|대신|말고/;
const REQUEST =
  /\b(?:can|could|would|can't|couldn't) (?:you|we)\b|\bhow about\b|\bwhat (?:if|about) we\b|ませんか|もらえ|줄래|주시겠/;
const CHORE =
  /\b(?:readme|changelog|typo|lint|take a look|have a look|investigate|let'?s (?:research|start|see|check|look)|fix)\b|\b(?:commit|push|rebase|rerun|run) (?:it|this|that|them|now|again|the tests)\b/;
const MAX_TURNS = 4;

const isSubstantial = ({ bare }: Sentence): boolean =>
  bare.length >= (/[぀-힯]/.test(bare) ? 8 : 16) && !CHORE.test(bare);
const isChoice = (one: Sentence): boolean => CHOICE.test(one.bare) && isStatement(one);
const isPreference = (one: Sentence): boolean =>
  PREFERENCE.test(one.bare) && isAsserted(one) && (!isQuestion(one) || REQUEST.test(one.bare));

function matchOf(said: Sentence, sentences: Sentence[], at: TranscriptEvent): Match {
  // "How about this:" says nothing without the lines that it introduces.
  const next = sentences.indexOf(said) + 1;
  const spelledOut = said.text.endsWith(':') ? sentences.slice(next, next + 4) : [];
  const what = [said, ...spelledOut].map(({ text }) => text).join('\n');
  return { content: decision(what, reasonFor(said, sentences)), at, quote: said.text };
}

/**
 * A choice that the user states. One that is only preferred or asked for counts once Claude edits a file for it,
 * which may be after the user has asked about it and agreed.
 */
export function userChoices(): Detector {
  let pending: { match: Match; from: number; turns: number } | null = null;
  return {
    needsFrom: () => pending?.from ?? Infinity,
    see(event, { words, sentences, settled, from }) {
      if (event === words) {
        const discusses = sentences.some((one) => isQuestion(one) || agrees(one)) && !sentences.some(withdraws);
        if (pending && (!discusses || ++pending.turns > MAX_TURNS)) pending = null;
        const substantial = sentences.filter(isSubstantial);
        const choice = substantial.find(isChoice);
        const preference = choice ? undefined : substantial.find(isPreference);
        if (preference) pending = { match: matchOf(preference, sentences, event), from, turns: 0 };
        return choice ? [matchOf(choice, sentences, event)] : [];
      }
      if (settled) pending = null;
      if (event.kind !== 'edit' || !pending) return [];
      const carriedOut = pending.match;
      pending = null;
      return [carriedOut];
    },
  };
}
