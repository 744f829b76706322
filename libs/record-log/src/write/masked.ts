// Tells whoever wrote a text that a part of it was masked.

import { isObject, oneLine, plainCharacters, secretKindsIn } from '@issueops/records';

/** The kinds of secret that were masked in one field. Never their values. */
export interface Masked {
  field: string;
  kinds: string[];
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [plainCharacters(value)];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(textsIn) : [];
}

/** What `cleanEntry` masks in these fields, as their writer gave them. */
export function maskedIn(fields: object, secrets: readonly string[]): Masked[] {
  return Object.entries(fields).flatMap(([field, value]) => {
    // Each item of a list is stored on one line.
    const texts = textsIn(value).flatMap((text) => (Array.isArray(value) ? [text, oneLine(text)] : text));
    const kinds = [...new Set(texts.flatMap((text) => secretKindsIn(text, secrets)))];
    return kinds.length ? { field, kinds } : [];
  });
}

/** `fix` says how to write it again. */
export function maskedRemark(ref: string, masked: Masked[], fix = `with \`issueops edit ${ref}\``): string {
  const places = masked.map(({ field, kinds }) => `"${field}" (${kinds.join(', ')})`).join(', ');
  return `Masked as [redacted] in ${ref}: ${places}. If that is no secret, reword it ${fix}, so that it does not read as one.`;
}
