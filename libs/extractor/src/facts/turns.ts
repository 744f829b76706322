import { clip, oneLine, plainCharacters, redact } from '@issueops/records';
import type { TranscriptEvent } from '../transcript/events';

export interface Turn {
  by: 'user' | 'assistant';
  text: string;
}

/** A message lighter than this leans on what came before it; one that opens as a reply has to weigh more. */
const REQUEST_WEIGHT = 24;
const REPLY_WEIGHT = 60;
const REPLY =
  /^(?:yes|yeah|yep|no|nope|ok|okay|sure|agreed|thanks?|great|excellent|perfect|nice|looks good|lgtm|carry on|continue|go ahead|go with|option|sounds good|let's go)\b/i;
const HOUSEKEEPING =
  /^\/(?:add-dir|agents|clear|compact|context|cost|config|copy|doctor|effort|exit|export|fast|help|hooks|ide|login|logout|mcp|memory|model|permissions|plugins?|quit|reload-plugins|rename|resume|rewind|skills|stats|status|tasks|theme|usage)$/;

export const tidy = (text: string, secrets?: readonly string[]): string =>
  oneLine(redact(plainCharacters(text), secrets));

/** Bytes, because a character of Japanese or Korean says about as much as three of English. */
export const weightOf = (text: string): number => Buffer.byteLength(text);

/** Keeps both ends: the question that a short reply answers comes last, as does the ask after a pasted log. */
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
      return HOUSEKEEPING.test(event.name) ? null : { by: 'user', text: `${event.name} ${event.text}` };
    case 'answer':
      return { by: 'user', text: `${event.question} → ${event.text}${event.notes && ` (${event.notes})`}` };
    case 'prose':
      return { by: 'assistant', text: event.text };
    default:
      return null;
  }
}

/** Whether the user's words make sense with nothing before them. With `isFirst`, there is nothing to lean on. */
export function standsAlone(text: string, isFirst: boolean): boolean {
  const weight = weightOf(text);
  return REPLY.test(text) ? weight >= REPLY_WEIGHT : isFirst || weight >= REQUEST_WEIGHT;
}
