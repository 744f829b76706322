import { redact } from '@issueops/records';

/** One line that is safe after a prefix of ours. The runner obeys `##[command]` anywhere in a line. */
export const logSafe = (text: string): string =>
  redact(text)
    .replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .replaceAll('##[', '## [');

export function annotation(level: 'error' | 'warning', title: string, message: string): string {
  const escape = (text: string, special: RegExp): string => logSafe(text).replace(special, encodeURIComponent);
  return `::${level} title=${escape(title, /[%:,]/g)}::${escape(message, /%/g)}`;
}
