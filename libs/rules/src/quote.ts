import { clip, redact } from '@issueops/records';

const MAX_LENGTH = 100;

/**
 * The start of someone's text, with secrets masked. It never ends inside a run of ASCII, since the half of a token that
 * is known only from the environment could not be masked later.
 */
export function excerpt(text: string, max: number): string {
  const masked = redact(text);
  if (masked.length <= max) return masked;
  const kept = clip(masked, max).slice(0, -1);
  const endsInsideWord = /[!-~]/.test(masked.charAt(kept.length));
  return `${endsInsideWord ? kept.replace(/ ?[!-~]+$/, '') : kept}…`;
}

/** Someone's text as part of a one-line message. */
export const quote = (text: string): string => JSON.stringify(excerpt(text, MAX_LENGTH + 1));

export const quoteAll = (texts: string[]): string => texts.map(quote).join(', ');
