import { clip, redact } from '@issueops/records';
import type { TranscriptEvent } from '../transcript/events';
import { Transcript } from '../transcript/transcript';
import { Project } from './project';
import type { SessionOptions } from './read-work';

export interface Turn {
  by: 'user' | 'assistant';
  text: string;
}

export interface Snapshot {
  /** The user's last substantial request. */
  request: string | null;
  turns: Turn[];
  files: string[];
  offset: number;
}

const MAX_TURNS = 6;
const MAX_TURN_LENGTH = 400;
const MAX_REQUEST_LENGTH = 800;
/** A message lighter than this leans on what came before it; one that opens as a reply has to weigh more. */
const REQUEST_WEIGHT = 24;
const REPLY_WEIGHT = 60;
const REPLY =
  /^(?:yes|yeah|yep|no|nope|ok|okay|sure|agreed|thanks?|great|excellent|perfect|nice|looks good|lgtm|carry on|continue|go ahead|go with|option|sounds good|let's go)\b/i;
const HOUSEKEEPING =
  /^\/(?:clear|compact|context|cost|config|doctor|effort|exit|export|fast|help|hooks|ide|login|logout|mcp|memory|model|permissions|plugin|rename|resume|rewind|status|usage)$/;

/** What a compaction is about to remove from the model's context. */
export function readSnapshot(path: string, { from, roots }: SessionOptions): Snapshot {
  const transcript = new Transcript(path, from);
  const project = new Project(roots, transcript.startingCwd());
  const files = new Set<string>();
  const noteFile = (event: TranscriptEvent): void => {
    const location = event.kind === 'edit' ? project.file(event.path, event.cwd) : null;
    if (location) files.add(location.relative);
  };
  const turns: Turn[] = [];
  let request: string | null = null;

  for (const event of transcript.events()) {
    noteFile(event);
    const turn = event.subagent ? null : turnOf(event);
    if (!turn) continue;
    if (isRequest(event, turn.text, request)) request = turn.text;
    // Of Claude's running commentary only the last word matters; keeping it all would crowd the user out.
    if (turn.by === 'assistant' && turns.at(-1)?.by === 'assistant') turns.pop();
    if (turns.push(turn) > MAX_TURNS) turns.shift();
  }
  for (const event of transcript.subagentEvents()) noteFile(event);

  return {
    request: request === null ? null : shorten(tidy(request), MAX_REQUEST_LENGTH),
    turns: turns.map(({ by, text }) => ({ by, text: shorten(tidy(text), MAX_TURN_LENGTH) })),
    files: [...files],
    offset: transcript.offset,
  };
}

const tidy = (text: string): string => redact(text).replace(/\s+/g, ' ').trim();

/** Keeps both ends: the question that a short reply answers comes last, as does the ask after a pasted log. */
function shorten(text: string, max: number): string {
  if (text.length <= max) return text;
  const tail = text.slice(-max / 2).replace(/^\S{0,20} |^[\udc00-\udfff]/, '');
  return `${clip(text, max - tail.length - 1)} ${tail}`;
}

function turnOf(event: TranscriptEvent): Turn | null {
  switch (event.kind) {
    case 'prompt':
    case 'queued':
    case 'feedback':
    case 'plan':
      return { by: 'user', text: event.text };
    case 'slash-command':
      return HOUSEKEEPING.test(event.name) ? null : { by: 'user', text: `${event.name} ${event.text}` };
    case 'answer':
      return { by: 'user', text: `${event.question} → ${event.text}${event.notes && ` (${event.notes})`}` };
    case 'prose':
      return { by: 'assistant', text: event.text };
    default:
      return null;
  }
}

function isRequest({ kind }: TranscriptEvent, text: string, current: string | null): boolean {
  if (kind === 'plan' || kind === 'slash-command') return true;
  if (kind !== 'prompt' && kind !== 'queued') return false;
  // Bytes, because a character of Japanese or Korean says about as much as three of English.
  const weight = Buffer.byteLength(text);
  if (REPLY.test(text)) return weight >= REPLY_WEIGHT;
  return current === null || weight >= REQUEST_WEIGHT;
}
