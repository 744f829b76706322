import { NOT_RECORDED } from '@issueops/records';
import type { Content } from '../candidate';
import { type Sentence, sentenceOf } from './sentences';

const UNSETTLED =
  /\b(?:(?:not|n't|never) (?:yet |really )?(?:decided|agreed|settled|chosen)|undecided|not sure|unsure|maybe|perhaps|might(?<!\bbecause .*)|probably|my guess|i guess|i wonder|(?<!\b(?:check|verify) )whether|tbd)\b|n't (?:yet )?(?:decided|agreed|settled|chosen)|かもしれ|未定|決めていな|決まっていな|決めてな|検討中|たぶん|아직|미정|지도 모|아마/;
const REPORTED =
  /\b(?:says?|said|wrote|claims?|told|according to|briefing|issueops|already (?:decided|recorded)|earlier decision|(?:recorded|saved|queued) (?:as|decision|the decision))\b|と書いて|と言って|によると|라고 (?:했|합|적|써)|에 따르면/;
const QUESTION = /[?？]\W*$|(?:ですか|ますか|かな|까요|나요)[。.]?$/;
const QUESTION_WORD =
  /^(?:(?:and|but|so|ok|hmm),? )?(?:why|what|how|which|where|should (?:we|i)|do (?:we|you)|does|is it)\b/;
const WITHDRAWAL =
  /^(?:(?:actually|wait|hmm|no|sorry|oh)\W+)*(?:never ?mind|scratch that|forget (?:that|it)|on second thoughts?|(?:undo|revert) that|i was wrong|i take that back|that (?:was wrong|won't work|didn't work))|^やっぱり.{0,20}(?:やめ|なし)|取り消し|^(?:아니,? )?(?:방금 .{0,10})?취소/;
/**
 * Withdrawals that can only refer to what was just said. "That didn't work" is not one: it may be the reason for
 * a rule.
 */
const RETRACTION =
  /^(?:(?:actually|wait|hmm|no|sorry|oh)\W+)*(?:never ?mind|scratch that|forget (?:that|it)|i take that back)\s*(?:$|[.,!:;—–-])/;
const REVERSAL = /\b(?:after all|changed my mind|instead(?! of))\b|^actually\b.*\b(?:instead of|rather than)\b/;
const ASSENT =
  /^(?:(?:yes|yeah|yep|ok(?:ay)?|sure|agreed?|sounds (?:good|right)|go ahead|do (?:it|that)|makes sense|let'?s do (?:it|that))\b|はい|それで|お願いします|いいですね|네|좋아요|좋습니다|그렇게)/;
const REASON =
  /\b(?:because|since(?! (?:then|the last|yesterday|v?\d))|so that|to avoid|otherwise(?= (?:it|we|the|they|you)\b))\s.{8,}|(?:なぜなら|理由は|왜냐하면).{4,}|^.{4,}?(?:ので|ため、|だから|때문에|니까|므로)/i;
const REASON_OPENS =
  /^(?:because|the reason|that way|this (?:avoids|keeps|way)|なぜなら|理由は|왜냐하면)|(?:から|ため)です。$/;
const CONTRAST =
  /\b(?:instead of|rather than|(?:chose|chosen|prefer|recommend|with|for) .{1,60} over)\b|, not (?!yet|now|sure)|ではなく|じゃなく|の代わりに|대신|말고/;
/** Words that only join a sentence to the talk before it. */
const OPENING =
  /^(?:(?:(?:ok(?:ay)?|yes|yeah|and|but|so|also|then|actually|oh|hmm|please|btw)\b|(?:no|nope|nah|right|great|good|thanks|again|remember|important|note|rule|one more thing)(?= ?[,:!—–-]))[\s,:!—–-]*)+/;
/** Running the session, as opposed to designing the product. */
const CHORE =
  /^(?:commit|push|post|merge|stash|rebase|retry|skip|cancel|stop|wait|proceed|continue|investigate|debug|review|show me)\b(?:\W*$| (?:it|this|that|them|now|and|the|to|for now|anyway|further|_))|\b(?:commit|push|rebase|merge|rerun|run|running) (?:it|this|that|them|now|again|locally|the (?:tests|changes))\b|\bto (?:check|see|verify|debug|look|find|investigate)\b|\b(?:create|open) (?:a |the )?(?:pr|pull request)\b|\b(?:sub-?agents?|worktree|plan mode|todo list|typo|grep|sed|\w+ skill|(?:read|edit|write|bash|task) tool)\b/;

export const isQuestion = ({ bare }: Sentence): boolean => QUESTION.test(bare) || QUESTION_WORD.test(bare);

/** Neither a doubt nor someone else's words. */
export const isAsserted = ({ bare }: Sentence): boolean => !UNSETTLED.test(bare) && !REPORTED.test(bare);

export const isStatement = (sentence: Sentence): boolean => isAsserted(sentence) && !isQuestion(sentence);

export const agrees = ({ bare }: Sentence): boolean => ASSENT.test(bare);

export const withdraws = ({ bare }: Sentence): boolean => WITHDRAWAL.test(bare);

export const retracts = ({ bare }: Sentence): boolean => RETRACTION.test(bare);

export const reverses = ({ bare }: Sentence): boolean => REVERSAL.test(bare);

export const contrasts = ({ bare }: Sentence): boolean => CONTRAST.test(bare);

export const isChore = ({ bare }: Sentence): boolean => CHORE.test(bare);

export const withoutOpening = ({ text, bare }: Sentence): Sentence => ({ text, bare: bare.replace(OPENING, '') });

export const withoutReason = ({ text }: Sentence): Sentence => sentenceOf(text.replace(REASON, ''));

/** The reason given in `sentence`, or by the one after it. */
export function reasonFor(sentence: Sentence, all: Sentence[]): string {
  const next = all[all.indexOf(sentence) + 1];
  return REASON.exec(sentence.text)?.[0] ?? (next && REASON_OPENS.test(next.bare) ? next.text : '');
}

export function decision(what: string, why: string, alternatives: string[] = []): Content {
  return { kind: 'decision', what, why: why || NOT_RECORDED, alternatives, consequences: NOT_RECORDED };
}
