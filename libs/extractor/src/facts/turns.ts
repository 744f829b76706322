import { clip, oneLine, plainCharacters, redact } from '@issueops/records';
import type { TranscriptEvent } from '../transcript/events';

export interface Turn {
  by: 'user' | 'assistant';
  text: string;
}

/** A shorter message depends on what came before it. One that opens like a reply has to be longer still. */
const MIN_REQUEST_BYTES = 24;
const MIN_REPLY_BYTES = 60;
const REPLY =
  /^(?:yes|yeah|yep|no|nope|ok|okay|sure|agreed|thanks?|great|excellent|perfect|nice|looks good|lgtm|carry on|continue|go ahead|go with|option|sounds good|let's go)\b/i;
const BUILT_IN_COMMAND =
  /^\/(?:add-dir|agents|clear|compact|context|cost|config|copy|doctor|effort|exit|export|fast|help|hooks|ide|login|logout|mcp|memory|model|permissions|plugins?|quit|reload-plugins|rename|resume|rewind|skills|stats|status|tasks|theme|usage)$/;

export const cleanLine = (text: string, secrets?: readonly string[]): string =>
  oneLine(redact(plainCharacters(text), secrets));

/** Bytes, because a character of Japanese or Korean says about as much as three of English. */
export const byteLength = (text: string): number => Buffer.byteLength(text);

/** Keeps both ends: the question that a short reply answers comes last, as does the request after a pasted log. */
export function shorten(text: string, max: number, tailShare = 0.5): string {
  if (text.length <= max) return text;
  const tail = text.slice(-Math.ceil(max * tailShare)).replace(/^\S{0,20} |^[\udc00-\udfff]/, '');
  return `${clip(text, max - tail.length - 1)} ${tail}`;
}

export function turnOf(event: TranscriptEvent): Turn | null {
  switch (event.kind) {
    case 'prompt':
    case 'queued':
    case 'feedback':
    case 'plan':
      return { by: 'user', text: event.text };
    case 'slash-command':
      return BUILT_IN_COMMAND.test(event.name) ? null : { by: 'user', text: `${event.name} ${event.text}` };
    case 'answer':
      return { by: 'user', text: `${event.question} → ${event.text}${event.notes && ` (${event.notes})`}` };
    case 'prose':
      return { by: 'assistant', text: event.text };
    default:
      return null;
  }
}

/** Whether the user's words make sense with nothing before them. The session's first message may be of any length. */
export function standsAlone(text: string, isFirst: boolean): boolean {
  const bytes = byteLength(text);
  return REPLY.test(text) ? bytes >= MIN_REPLY_BYTES : isFirst || bytes >= MIN_REQUEST_BYTES;
}
