import { withdraws } from '../detectors/cues';
import { sentenceOf, ownSentenceTexts } from '../detectors/sentences';
import { standsAlone, turnOf, byteLength } from '../facts/turns';
import type { TranscriptEvent } from '../transcript/events';
import { isPlanTool } from '../transcript/planning-tools';
import { PLAN_LEAD } from '../transcript/message-text';

const POLITE = String.raw`(?:(?:ok(?:ay)?|so|good|great|thanks|please|now|then|first|let'?s|(?:can|could|would) you)\W+)*`;
const CHORE = new RegExp(
  String.raw`^${POLITE}(?:/?(?:git )?(?:commit|push|pull|rebase|stash|squash|amend)\b(?! (?:notif|hook|messages))|continue|carry on|go on|keep going|resume|proceed|try again|retry|(?:re-?)?run (?:the |all )*(?:tests?|lint|build)|(?:create|open|make|write) (?:a |the )?(?:new |draft )?(?:pr|pull request|branch|commit)\b|(?:switch|go back) to (?:main|master)|did you|where (?:were|did) we|what(?:'s| is) next|/init\b|/\S*session-closer|コミット|続け|커밋|계속)`,
  'i',
);
/** A longer message that opens as a chore goes on to ask for more. */
const MAX_CHORE_BYTES = 120;
const SMALL_TALK = /^(?:(?:hi|hello|hey|thanks|thank you|bye|exit|quit|test|claude|there)\W*)+$/i;
const ANNOUNCES_TASK =
  /^(?:(?:ok(?:ay)?|good|great|thanks)\W+)*(?:now|next|(?:new|another|different|separate) (?:feature|task|topic|thing|bug)|(?:let's )?mov(?:e|ing) on|unrelated)\b(?! i\b| it\b)|^(?:次は|次に|다음)/i;
const IMPERATIVE = new RegExp(
  String.raw`^${POLITE}(?:add|build|create|implement|fix|migrate|refactor|rewrite|replace|remove|drop|rename|port|support|upgrade|write|set up|investigate)\b`,
  'i',
);
const REFERS_BACK = /\b(?:it|this|that(?! \w)|these|those|them|also|too|again|above|instead)\b/i;
/** After a commit, only a message that refers back this early is taken to be about the same task. */
const OPENING_CHARS = 24;
const LOG_LINE = /^[ \t]*(?:[$❯➜] |(?:\w*error|fatal|remote|warning|traceback)\b.*:|at \S+ \()/im;
const SHELL_PROMPT = /^[$❯➜] /;
const SPEECH = /\b(?:i|we|you|please|why|what|how|fix|this|it|now)\b|(?![a-z])\p{L}/iu;

/** The user's message without what they pasted. Empty if all of it was pasted. */
export function typedPart(text: string): string {
  if (!text.includes('\n')) return text;
  const typed = ownSentenceTexts(text, 'user').join(' ');
  // A log's lines can pass for sentences.
  return LOG_LINE.test(text) && (SHELL_PROMPT.test(text) || !SPEECH.test(typed)) ? '' : typed;
}

/** Whether the user asks for something in a message that makes sense by itself. */
export function isRequest(event: TranscriptEvent, isFirst: boolean): boolean {
  if (event.kind === 'plan') return event.text.startsWith(PLAN_LEAD);
  if (event.kind !== 'prompt' && event.kind !== 'queued' && event.kind !== 'slash-command') return false;
  const whole = turnOf(event)?.text.trim() ?? '';
  // A session may well open with a pasted ticket or report.
  const text = typedPart(whole) || (isFirst && !LOG_LINE.test(whole) ? whole : '');
  if (text === '' || SMALL_TALK.test(text) || (CHORE.test(text) && byteLength(text) <= MAX_CHORE_BYTES)) return false;
  return event.kind === 'slash-command' || standsAlone(text, isFirst);
}

/**
 * The messages that each opened a task, in order. Most of what follows a request only steers it, so a later one counts
 * when it says that it is new, asks for something unrelated, follows a commit or leads to a plan.
 */
export function taskOpeners(
  events: TranscriptEvent[],
  changes: ReadonlyMap<TranscriptEvent, 'edit' | 'commit'>,
): TranscriptEvent[] {
  const openers = new Set<TranscriptEvent>();
  /** The stage of the current task. */
  let stage: 'talk' | 'edits' | 'closed' = 'closed';
  /** The request that a plan would answer. Objections to a plan that was offered only steer it. */
  let asked: TranscriptEvent | undefined;
  let isPlanning = false;
  for (const event of events) {
    if (changes.get(event) === 'commit' || (event.kind === 'slash-command' && event.name === '/clear'))
      stage = 'closed';
    if (changes.get(event) === 'edit' && openers.size > 0) stage = 'edits';
    if (event.kind === 'rejection' && isPlanTool(event.tool)) isPlanning = true;
    if (isRequest(event, openers.size === 0)) {
      const text = typedPart(turnOf(event)?.text ?? '');
      const isNewInstruction = event.kind === 'slash-command' || (IMPERATIVE.test(text) && !REFERS_BACK.test(text));
      if (!isPlanning || withdraws(sentenceOf(text))) asked = stage === 'talk' ? undefined : event;
      const isFresh = openers.size === 0 || !REFERS_BACK.test(text.slice(0, OPENING_CHARS));
      if (
        (stage === 'closed' && isFresh) ||
        event.kind === 'plan' ||
        ANNOUNCES_TASK.test(text) ||
        (stage === 'edits' && isNewInstruction)
      ) {
        openers.add(event);
        stage = 'talk';
      } else if (stage === 'closed') stage = 'edits';
    }
    if (event.kind === 'plan' && asked) openers.add(asked);
    if (event.kind === 'plan') [asked, isPlanning] = [undefined, false];
  }
  return events.filter((event) => openers.has(event));
}
