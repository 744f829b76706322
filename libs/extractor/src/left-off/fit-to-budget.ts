import { EARLIER, type LeftOff, oneLine } from '@issueops/records';
import { shorten } from '../facts/turns';
import { outlinePlan } from './outline-plan';
import { allocate } from './allocate';

const MAX_CHARS = 2_000;
const WEIGHTS = { request: 11, message: 3, lastMessage: 5, answer: 3, plan: 16, earlierPlan: 5, task: 2, closing: 14 };
/** What is left to do, or a question for the user, comes last in a closing message. */
const CLOSING_TAIL_SHARE = 0.65;

/** Puts each text on one line, and shortens the long ones until all fit in about 2,000 characters. */
export function fitToBudget({ branch, request, messages, answers, plan, tasks, closing }: LeftOff): LeftOff {
  const claim = (text: string | null, weight: number) => ({ length: oneLine(text ?? '').length, weight });
  const shares = allocate(
    [
      claim(request, WEIGHTS.request),
      ...messages.map((text, at) => claim(text, at === messages.length - 1 ? WEIGHTS.lastMessage : WEIGHTS.message)),
      ...answers.map((text) => claim(text, WEIGHTS.answer)),
      claim(plan, plan?.startsWith(EARLIER) ? WEIGHTS.earlierPlan : WEIGHTS.plan),
      ...tasks.map((text) => claim(text, WEIGHTS.task)),
      claim(closing, WEIGHTS.closing),
    ],
    MAX_CHARS,
  );
  // The shares are taken in the order of the claims.
  const share = (): number => shares.shift() ?? 0;
  const fit = (text: string | null, tailShare?: number): string => shorten(oneLine(text ?? ''), share(), tailShare);
  return {
    branch,
    request: fit(request, 0.3) || null,
    messages: messages.map((text) => fit(text, 0.4)),
    answers: answers.map((text) => fit(text)),
    plan: outlinePlan(plan ?? '', share()) || null,
    tasks: tasks.map((text) => fit(text, 0.2)),
    closing: fit(closing, CLOSING_TAIL_SHARE) || null,
  };
}
