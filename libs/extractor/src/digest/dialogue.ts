import { derivedId, redact } from '@issueops/records';
import type { Project } from '../facts/project';
import { type Answer, isChosen, type TranscriptEvent } from '../transcript/events';
import { PLAN_LEAD } from '../transcript/message-text';
import { ActivityLog } from './activity-log';
import { withoutMiddle } from './truncate';
import type { DialogueTurn } from './digest';

/** People rarely type more than this, so what is longer is a paste. Claude's plans do run long. */
const MAX_TURN_CHARS = { user: 8_000, assistant: 24_000 };

export interface PlacedTurn {
  turn: DialogueTurn;
  /** The byte at which its line starts. */
  line: number;
  /** Like `line`, but always increasing. A queued message reaches the conversation after lines that follow it in the file. */
  position: number;
  /** A plan approved through ExitPlanMode. */
  isPlanResult: boolean;
}

/**
 * The turns among the events, redacted, and none longer than `maxChars`. Each is yielded once its activity is
 * known.
 */
export function* dialogueOf(
  events: Iterable<TranscriptEvent>,
  project: Project,
  secrets: readonly string[],
  maxChars: number,
): Generator<PlacedTurn, void> {
  const log = new ActivityLog(project, secrets);
  let last: PlacedTurn | undefined;
  for (const event of events) {
    log.take(event);
    const words = textOf(event);
    if (words === '') continue;
    const by = event.kind === 'prose' || event.kind === 'plan' ? 'assistant' : 'user';
    const whole = withoutMiddle(redact(words.replace(/\r\n?/g, '\n'), secrets), MAX_TURN_CHARS[by]);
    const { branch, cwd, time } = event;
    const uuid = event.uuid ?? `queued-${derivedId(time ?? '', whole)}`;
    const isPlanResult = event.kind === 'plan' && !event.text.startsWith(PLAN_LEAD);
    for (const text of piecesOf(whole, maxChars)) {
      if (last) yield withActivity(last, log);
      const position = Math.max(event.start, (last?.position ?? -1) + 1);
      const turn = { uuid, sessionId: event.sessionId ?? '', by, text, branch, cwd, time } as const;
      last = { turn, line: event.start, position, isPlanResult };
    }
  }
  if (last) yield withActivity(last, log);
}

function withActivity(placed: PlacedTurn, log: ActivityLog): PlacedTurn {
  const activity = log.drain();
  return activity ? { ...placed, turn: { ...placed.turn, activity } } : placed;
}

function textOf(event: TranscriptEvent): string {
  if (event.kind === 'answer') return formatAnswer(event);
  if (event.kind === 'slash-command') return event.text && `${event.name} ${event.text}`;
  if (event.kind === 'plan') return `[A plan that the user approved]\n${event.text}`;
  if (event.kind === 'feedback') return `[Rejecting a tool call]\n${event.text}`;
  return 'text' in event ? event.text : '';
}

function formatAnswer(answer: Answer): string {
  const { question, options, text, notes } = answer;
  const listed = (lead: string, chosen: boolean): string[] =>
    options
      .filter(({ label }) => isChosen(answer, label) === chosen)
      .map(({ label, description }) => `[${lead}] ${label}${description && `: ${description}`}`);
  const lines = [`[Claude asked] ${question}`, `[The user answered] ${text}`];
  if (notes !== '') lines.push(`[The user added] ${notes}`);
  return [...lines, ...listed('Chosen', true), ...listed('Not chosen', false)].join('\n');
}

function* piecesOf(text: string, max: number): Generator<string, void> {
  let rest = text;
  while (rest.length > max) {
    const lineEnd = rest.lastIndexOf('\n', max - 1) + 1;
    const cut = lineEnd > max / 2 ? lineEnd : max - Number(/[\uDC00-\uDFFF]/.test(rest.charAt(max)));
    yield rest.slice(0, cut);
    rest = rest.slice(cut);
  }
  yield rest;
}
