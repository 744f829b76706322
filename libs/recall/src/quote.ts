import { clip, oneLine } from '@issueops/records';

const OUR_OR_CLIENT_TAG =
  /<(?=\s*\/?\s*(?:issueops|system|previous_sessions|function|tool|antml|human|assistant|user-prompt))/gi;

/** Someone's text as one line that can open or close no tag that the model takes as structure. */
export function inert(text: string, max: number): string {
  return clip(oneLine(text), max).replace(OUR_OR_CLIENT_TAG, '‹');
}

/** Someone's text as quoted data. It cannot end its own quotation. */
export function quote(text: string, max: number): string {
  return `“${inert(text, max).replace(/[“”]/g, '"')}”`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** The first few of a list, and the number of the rest. */
export function some(items: string[], most: number, separator = ', '): string {
  const rest = items.length - most;
  return items.slice(0, most).join(separator) + (rest > 0 ? ` and ${rest} more` : '');
}
