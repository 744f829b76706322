import { clip, derivedId, redact } from '@issueops/records';
import type { Answer, TranscriptEvent } from '../transcript/events';
import type { DialogueTurn } from './digest';

/** People rarely type more than this, so what is longer is a paste. Claude's plans do run long. */
const LONGEST = { user: 8_000, assistant: 24_000 };

export interface PlacedTurn {
  turn: DialogueTurn;
  /** The byte at which its line starts. */
  line: number;
  /** As `line`, but always rising: a queued message is heard after lines that were written later than its own. */
  position: number;
}

/** The turns among the events, redacted, and none longer than `maxChars`. */
export function* dialogueOf(
  events: Iterable<TranscriptEvent>,
  secrets: readonly string[],
  maxChars: number,
): Generator<PlacedTurn, void> {
  let position = -1;
  for (const event of events) {
    const words = wordsOf(event);
    if (words === '') continue;
    const by = event.kind === 'prose' || event.kind === 'plan' ? 'assistant' : 'user';
    const whole = withoutMiddle(redact(words.replace(/\r\n?/g, '\n'), secrets), LONGEST[by]);
    const { branch, cwd, time } = event;
    const uuid = event.uuid ?? `queued-${derivedId(time ?? '', whole)}`;
    for (const text of piecesOf(whole, maxChars)) {
      position = Math.max(event.start, position + 1);
      const turn = { uuid, sessionId: event.sessionId ?? '', by, text, branch, cwd, time } as const;
      yield { turn, line: event.start, position };
    }
  }
}

function wordsOf(event: TranscriptEvent): string {
  if (event.kind === 'answer') return wordAnswer(event);
  if (event.kind === 'slash-command') return event.text && `${event.name} ${event.text}`;
  if (event.kind === 'plan') return `[A plan that the user approved]\n${event.text}`;
  if (event.kind === 'feedback') return `[Rejecting a tool call]\n${event.text}`;
  return 'text' in event ? event.text : '';
}

function wordAnswer({ question, options, text, notes }: Answer): string {
  const isChosen = (label: string): boolean => `, ${text}, `.includes(`, ${label}, `);
  const listed = (lead: string, chosen: boolean): string[] =>
    options
      .filter(({ label }) => isChosen(label) === chosen)
      .map(({ label, description }) => `[${lead}] ${label}${description && `: ${description}`}`);
  const lines = [`[Claude asked] ${question}`, `[The user answered] ${text}`];
  if (notes !== '') lines.push(`[The user added] ${notes}`);
  return [...lines, ...listed('Chosen', true), ...listed('Not chosen', false)].join('\n');
}

/** The last `max` UTF-16 units, less half a character. */
export const endOf = (text: string, max: number): string =>
  text.slice(Math.max(0, text.length - max)).replace(/^[\uDC00-\uDFFF]/, '');

function withoutMiddle(text: string, max: number): string {
  if (text.length <= max) return text;
  const [head, tail] = [clip(text, max / 2), endOf(text, max / 2)];
  return `${head}\n[${text.length - head.length - tail.length} characters cut from the middle]\n${tail}`;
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
