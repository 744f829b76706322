import { clip, EARLIER, type LeftOff, oneLine } from '@issueops/records';
import { pick } from '../detectors/offered-options';
import { sentenceOf, ownSentenceTexts } from '../detectors/sentences';
import { endOf } from '../digest/truncate';
import { TaskList } from '../facts/task-list';
import { shorten, standsAlone, turnOf, byteLength } from '../facts/turns';
import { isUserMessage, type TranscriptEvent } from '../transcript/events';
import { isPlanTool } from '../transcript/planning-tools';
import { PLAN_LEAD } from '../transcript/message-text';
import { isRequest, taskOpeners, typedPart } from './request';
import type { Thread } from './threads';

type Mask = (text: string) => string;

const MAX_MESSAGES = 5;
const MAX_EARLIER_MESSAGES = 2;
const MAX_ANSWERS = 4;
const MAX_TASKS = 8;
const MAX_REQUESTS_IN_PLAN = 3;
const MAX_CODE_CHARS = 200;
const MAX_REPORT_CHARS = 240;
const MAX_PASTE_CHARS = 200;
const MAX_QUESTION_CHARS = 90;
/** With less than this from the user, and nothing done, a session is not worth reporting. */
const MIN_USER_BYTES = 20;
/** A closing message shorter than this may be only a pleasantry. */
const BRIEF_CLOSING_CHARS = 200;
const PLAN_TRAILER = /\nIf you need specific details from before exiting plan mode[^]*/;

const textOf = (event: TranscriptEvent): string => turnOf(event)?.text.trim() ?? '';

const isMessage = (event: TranscriptEvent): boolean =>
  (isUserMessage(event) || event.kind === 'slash-command') && textOf(event) !== '';

/** Where the work on a branch left off, redacted but not shortened. Null if there is nothing to report. */
export function selectLeftOff({ branch, events, changes }: Thread, mask: Mask): LeftOff | null {
  const said = events.filter(isMessage);
  const answers = events.filter(({ kind }) => kind === 'answer');
  const plan = events.findLast(({ kind }) => kind === 'plan');
  const hasWork = plan !== undefined || answers.length > 0 || events.some((event) => changes.has(event));
  if (!hasWork && byteLength(said.map(textOf).join('')) < MIN_USER_BYTES) return null;

  const openers = taskOpeners(events, changes);
  const request = openers.at(-1);
  const agePrefix = (event: TranscriptEvent): string => (request && event.start < request.start ? EARLIER : '');
  const others = withoutResent(said).filter((event) => !request || textOf(event) !== textOf(request));
  const earlier = others.filter((event) => agePrefix(event) !== '').slice(-MAX_EARLIER_MESSAGES);
  const recent = [...earlier, ...others.filter((event) => agePrefix(event) === '')].slice(-MAX_MESSAGES);
  // The first request often says what all the later ones are for.
  const [first] = openers;
  if (first && others.includes(first) && !recent.includes(first))
    recent.splice(0, Number(recent.length === MAX_MESSAGES), first);
  const tasks = new TaskList();
  for (const event of events) if (event.kind === 'tasks') tasks.apply(event);

  const last = said.at(-1);
  const sinceLast = last ? events.slice(events.indexOf(last) + 1) : events;
  const isUntouched = sinceLast.every(({ kind }) => kind === 'interruption' || kind === 'slash-command');
  const format = (event: TranscriptEvent): string =>
    (isUntouched && event === last ? '(no reply yet) ' : agePrefix(event)) + formatMessage(event, events, mask);
  // Work that has gone on for several messages has likely left its plan behind.
  const isOld = (event: TranscriptEvent): boolean =>
    said.filter((later) => later.start > event.start && isRequest(later, false)).length > MAX_REQUESTS_IN_PLAN;
  return {
    branch,
    request: request ? formatRequest(request, mask) : null,
    messages: recent.map(format),
    answers: answers.slice(-MAX_ANSWERS).map((event) => agePrefix(event) + mask(textOf(event))),
    plan: plan ? mask(planOf(plan)).replace(/^(?:#+ )?/, isOld(plan) ? EARLIER : agePrefix(plan)) : null,
    tasks: firstTasks(tasks.open()).map(mask),
    closing: sinceLast.some(({ kind }) => kind === 'prose')
      ? withReport(closingOf(events, mask), { events, changes }, mask)
      : null,
  };
}

const planOf = (event: TranscriptEvent): string =>
  textOf(event).replace(PLAN_LEAD, '').replace(PLAN_TRAILER, '').trim();

/** After an interruption, people send the same message again with more at its end. */
const withoutResent = (said: TranscriptEvent[]): TranscriptEvent[] =>
  said.filter((event, at) => {
    const [text, next] = [textOf(event), said[at + 1]];
    return !next || !standsAlone(text, false) || !textOf(next).startsWith(text);
  });

const firstTasks = (open: string[]): string[] =>
  open.length > MAX_TASKS ? [...open.slice(0, MAX_TASKS - 1), `and ${open.length - MAX_TASKS + 1} more`] : open;

function formatRequest(event: TranscriptEvent, mask: Mask): string {
  if (event.kind !== 'plan') return mask(textOf(event));
  return `${PLAN_LEAD} ${mask(planOf(event)).replace(/^#+ *(?:Plan: )?|\n[^]*/g, '')}`;
}

function formatMessage(event: TranscriptEvent, events: TranscriptEvent[], mask: Mask): string {
  const text = mask(textOf(event));
  const before = events[events.indexOf(event) - 1];
  if (event.kind === 'feedback' && before?.kind === 'rejection') {
    const call = isPlanTool(before.tool) ? 'a plan' : oneLine(mask(`${before.tool} ${before.subject}`));
    return `(rejecting ${clip(call, MAX_QUESTION_CHARS)}) ${text}`;
  }
  if (typedPart(text) === '') return `(pasted) ${shorten(oneLine(text), MAX_PASTE_CHARS)}`;
  if (event.kind === 'slash-command' || standsAlone(text, false) || text.endsWith('?')) return text;
  const offer = events.slice(0, events.indexOf(event)).findLast((each) => each.kind === 'prose' || isMessage(each));
  const asked = offer?.kind === 'prose' ? askedIn(mask(offer.text), text) : '';
  return asked === '' ? text : `(to "${asked}") ${text}`;
}

/** The option that a reply picks, or else the question that it answers. */
function askedIn(offer: string, reply: string): string {
  const picked = pick(sentenceOf(ownSentenceTexts(reply, 'user')[0] ?? reply).bare, () => offer)?.chosen.text;
  const closing = ownSentenceTexts(endOf(offer, 1_000), 'assistant').slice(-4);
  const asked =
    picked ?? closing.findLast((part) => /[?？]\W*$/.test(part)) ?? (byteLength(reply) < 8 ? closing.at(-1) : '');
  return shorten(oneLine(withoutMarkup(asked ?? '')), MAX_QUESTION_CHARS, 0.3);
}

const withoutMarkup = (text: string): string =>
  text
    .replace(/```[^]*?```/g, (block) => clip(block.replace(/```\w*/g, ''), MAX_CODE_CHARS))
    .replace(/^[ \t]*(?:```\w*|[-|: ]{3,}|#{1,6} )/gm, '')
    .replace(/\[([^[\]]*)\]\((?!http)[^()]*\)/g, '$1')
    .replaceAll('**', '');

function closingOf(events: TranscriptEvent[], mask: Mask): string | null {
  const at = events.findLastIndex(({ kind }) => kind === 'prose');
  const closing = events[at];
  if (!closing) return null;
  const text = withoutMarkup(mask(textOf(closing)));
  const after = events.slice(at + 1).map(({ kind }) => kind);
  if (after.includes('interruption') || after.includes('rejection')) return `(then the user stopped Claude) ${text}`;
  if (after.some((kind) => ['edit', 'plan', 'answer', 'command'].includes(kind)))
    return `(the session ended in mid-work, some time after this) ${text}`;
  const [summary, reply] = [events[at - 2], events[at - 1]];
  const isPleasantry = text.length < BRIEF_CLOSING_CHARS && reply && isMessage(reply) && summary?.kind === 'prose';
  return isPleasantry && /\bthank|ありがとう|감사/i.test(textOf(reply)) ? withoutMarkup(mask(summary.text)) : text;
}

/** Where the session ends on a side question, only Claude's report after its last edit says how the work stands. */
function withReport(closing: string | null, { events, changes }: Omit<Thread, 'branch'>, mask: Mask): string | null {
  const lastEdit = events.findLastIndex((event) => changes.get(event) === 'edit');
  const reply = events.findIndex((event, at) => at > lastEdit && isMessage(event));
  const report =
    lastEdit < 0 || reply < 0 ? null : events.slice(lastEdit, reply).findLast(({ kind }) => kind === 'prose');
  const text = report ? withoutMarkup(mask(textOf(report))) : '';
  if (!closing || !text || closing.includes(text)) return closing;
  return `(after the last edit) ${clip(oneLine(text), MAX_REPORT_CHARS)} (at the end) ${closing}`;
}
