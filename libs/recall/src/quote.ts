import { clip, oneLine } from '@issueops/records';

const RESERVED_TAG =
  /<(?=\s*\/?\s*(?:issueops|system|previous_sessions|function|tool|antml|human|assistant|user-prompt))/gi;

/** Untrusted text as one line, escaping the tags that the model could take for part of the prompt's structure. */
export function escapeLine(text: string, max: number): string {
  return clip(oneLine(text), max).replace(RESERVED_TAG, '‹');
}

/** Untrusted text in quotation marks, which it cannot close. */
export function quote(text: string, max: number): string {
  return `“${escapeLine(text, max).replace(/[“”]/g, '"')}”`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** The first few of a list, and the number of the rest. */
export function some(items: string[], max: number, separator = ', '): string {
  const rest = items.length - max;
  return items.slice(0, max).join(separator) + (rest > 0 ? ` and ${rest} more` : '');
}
