export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Patterns with Unicode properties take milliseconds to compile, and most text has no character that needs them. */
const UNCOMMON = /[^\t\n -~\xAE-\u02FF\u2010-\u2027\u2190-\u21FF]/;

/** At most `max` UTF-16 units, the closing `…` included, and never cut inside an emoji or an accented letter. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  if (max < 1) return '';
  let cut = Math.floor(max) - 1;
  if (UNCOMMON.test(text.slice(Math.max(cut - 1, 0), cut + 1))) {
    while (cut > 0 && joinsPrevious(text, cut)) cut--;
    if (splitsFlag(text, cut)) cut -= 2;
  }
  return `${text.slice(0, cut).trimEnd()}…`;
}

function joinsPrevious(text: string, at: number): boolean {
  return (
    text[at - 1] === '\u200D' ||
    /^(?:[\uDC00-\uDFFF]|\p{M}|\p{Emoji_Modifier}|\u200C|\u200D|[\u1160-\u11FF]|[\u{E0020}-\u{E007F}])/u.test(
      text.slice(at, at + 2),
    )
  );
}

/** A flag is a pair of regional indicators. */
function splitsFlag(text: string, cut: number): boolean {
  const isIndicator = (at: number) => at >= 0 && /^\p{Regional_Indicator}/u.test(text.slice(at, at + 2));
  if (!isIndicator(cut)) return false;
  let before = 0;
  while (isIndicator(cut - 2 * (before + 1))) before++;
  return before % 2 === 1;
}

/* eslint-disable no-control-regex -- control characters are what these patterns are for */
const ANSI_CODE = /\x1B(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1B\n]*(?:\x07|\x1B\\)|\([A-Z0-9])/g;
const INVISIBLE =
  /[\x00-\x08\x0B-\x1F\x7F-\x9F\xAD\u061C\u180E\u200B\u200E\u200F\u202A-\u202E\u2060-\u206F\u3164\uFEFF\uFFA0\uFFF9-\uFFFB\u{E0000}-\u{E007F}]/gu;
/* eslint-enable no-control-regex */

/** Well-formed text with LF line ends and no invisible characters, except the joiners that scripts and emoji need. */
export function plainCharacters(text: string): string {
  if (!UNCOMMON.test(text)) return text;
  return (
    text
      .replace(/\p{Surrogate}/gu, '\uFFFD')
      .replace(/\r\n?|[\u2028\u2029]/g, '\n')
      .replace(ANSI_CODE, '')
      .replace(INVISIBLE, '')
      // One selector picks a glyph; a run of them can spell out a hidden message.
      .replace(/(\p{Variation_Selector})\p{Variation_Selector}+/gu, '$1')
  );
}

/** Whether one of Claude Code's environment variables is turned on, in any spelling that the client accepts. */
export const isTurnedOn = (value: unknown): boolean => /^\s*(?:1|true|yes|on)\s*$/i.test(String(value));
