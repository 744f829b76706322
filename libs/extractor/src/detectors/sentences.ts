export interface Sentence {
  /** An exact part of the message. */
  text: string;
  /** Lower case, without emphasis, and with code and quoted words blanked. Cues are matched against this. */
  bare: string;
}

/** People put their point first, and text past this is nearly always pasted. */
const SCANNED_CHARS = 6000;
const MAX_SENTENCE = 600;
/** At a prompt, people also open a fence at the end of a line of their own words. */
const OPENS_FENCE = /^\s*(`{3,}(?!.*`{3})|~{3,})|^[^`]*(`{3,})\w*\s*$/;
const NOT_SPEECH = /^(?: {4}|\t|\s*(?:[>|│#$❯➜⏺⎿{}<]|\/\/|\[?\d{2,4}[-:/]\d\d|\[?(?:ERROR|WARN|INFO|DEBUG)|\S+:\d+))/;
const MACHINE_OUTPUT = /^\s*(?:Traceback|npm (?:ERR|error|warn)|(?:\w*Error|error|fatal|warning|remote|hint|panic):)/;
const PASTE_FOLLOWS =
  /(?:\b(?:says?|said|wrote|writes|reads|reports?|logs?|output|errors?|e-?mail|ticket|review|comments?|feedback|docs?|readme|getting|got this|briefing)\b[^.:]{0,40}|ログ|エラー|報告|引用|로그|오류|리포트|제보)[:：]\s*$/i;
const REPORT_FOLLOWS = /\b(?:says|said|wrote|writes|reported|(?:bug|crash) report|the ticket):\s+[^\s"“「]/i;
const OPENS_DOCUMENT = /^\s*(?:#{1,3} |---+\s*$|steps to reproduce)/i;
const BULLET = /^\s*(?:[-*•]|\d{1,2}[.)])\s+/;
const BOUNDARY = /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc)\.|^\w\.)\s+|(?<=[。！？])/g;
const WHOLE_SENTENCES = /^.*(?:[.!?](?=\s)|[。！？])/;
/** Stricter than `QUOTED`, since a stray quotation mark would join whole lines. */
const QUOTATION = /(?<!\w)"(?=\S)[^"]*(?<=\S)"(?!\w)|“[^“”]*”|「[^「」]*」/g;
const QUOTED = /`[^`]*`|"[^"]*"|“[^“”]*”|「[^「」]*」|(?<!\w)'[^']{8,}'(?!\w)/g;

/** Like a sentence's `bare` with nothing blanked, so a cue can be looked for before a text is split. */
export const plainOf = (text: string): string =>
  text.replaceAll('’', "'").replaceAll('\u00A0', ' ').replaceAll('*', '').toLowerCase();

export function sentenceOf(text: string): Sentence {
  return { text, bare: plainOf(text.replaceAll('’', "'").replace(QUOTED, '_')) };
}

/** The sentences that are the writer's own: no code, quotation, log or pasted document. */
export function ownSentences(message: string, by: 'user' | 'assistant'): Sentence[] {
  return ownSentenceTexts(message, by).map(sentenceOf);
}

/** The text of those sentences, for a caller that needs only a few of them. */
export function ownSentenceTexts(message: string, by: 'user' | 'assistant'): string[] {
  const lines = message.slice(0, SCANNED_CHARS).split('\n');
  // A sentence that was cut could have lost its negation.
  if (message.length > SCANNED_CHARS) lines.push(WHOLE_SENTENCES.exec(lines.pop() ?? '')?.[0] ?? '');
  const spoken = outsideFences(lines);
  const parts = by === 'user' ? typedParts(spoken) : spoken.flatMap((line) => wordsOf(line).split(BOUNDARY));
  return parts
    .map((part) => part.trim().replace(/\\$/, ''))
    .filter((text) => text !== '' && text.length <= MAX_SENTENCE);
}

const wordsOf = (line: string): string => (NOT_SPEECH.test(line) ? '' : line.replace(BULLET, ''));

/** A user's sentences, without those that were pasted. */
function typedParts(lines: string[]): string[] {
  const pasted = lines.findIndex((line) => MACHINE_OUTPUT.test(line) || OPENS_DOCUMENT.test(line));
  const typed = lines.slice(0, pasted === -1 ? undefined : pasted).join('\n');
  const parts: string[] = [];
  for (const line of splitOutsideQuotes(typed, /\n/g)) {
    const words = wordsOf(line);
    for (const part of splitOutsideQuotes(words, BOUNDARY)) {
      if (REPORT_FOLLOWS.test(part)) break;
      parts.push(part);
    }
    if (PASTE_FOLLOWS.test(words.slice(-120))) break;
  }
  return parts;
}

function outsideFences(lines: string[]): string[] {
  let fence: string | undefined;
  return lines.filter((line) => {
    if (fence) {
      if (line.trimStart().startsWith(fence) || line.trimEnd().endsWith(fence)) fence = undefined;
      return false;
    }
    const opening = line.includes('```') || line.includes('~~~') ? OPENS_FENCE.exec(line) : null;
    fence = opening?.[1] ?? opening?.[2];
    return !opening?.[1];
  });
}

/** A quotation stays in the sentence that introduces it, however many sentences and lines it has. */
function splitOutsideQuotes(text: string, separator: RegExp): string[] {
  const blanked = text.replace(QUOTATION, (quotation) => '_'.repeat(quotation.length));
  if (blanked === text) return text.split(separator);
  const parts: string[] = [];
  let from = 0;
  for (const gap of blanked.matchAll(separator)) {
    parts.push(text.slice(from, gap.index));
    from = gap.index + gap[0].length;
  }
  return [...parts, text.slice(from)];
}
