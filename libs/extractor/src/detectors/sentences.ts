export interface Sentence {
  /** An exact part of the message. */
  text: string;
  /** Lower case, without emphasis, and with code and quoted words blanked: what cues are looked for in. */
  bare: string;
}

/** People put their point first, and what runs on past this is nearly always pasted. */
const SCANNED_CHARS = 6000;
const LONGEST_SENTENCE = 600;
const FENCE = /^\s*(?:```|~~~)/;
const NOT_SPEECH = /^(?: {4}|\t|\s*(?:[>|│#$❯➜⏺⎿{}<]|\/\/|\[?\d{2,4}[-:/]\d\d|\[?(?:ERROR|WARN|INFO|DEBUG)|\S+:\d+))/;
const MACHINE_OUTPUT = /^\s*(?:Traceback|npm (?:ERR|error|warn)|(?:\w*Error|error|fatal|warning|remote|hint|panic):)/;
const PASTE_FOLLOWS =
  /(?:\b(?:says?|said|wrote|writes|reads|reports?|logs?|output|errors?|e-?mail|ticket|review|comments?|feedback|docs?|readme|getting|got this|briefing)\b[^.:]{0,40}|ログ|エラー|報告|引用|로그|오류|리포트|제보)[:：]\s*$/i;
const OPENS_DOCUMENT = /^\s*(?:#{1,3} |---+\s*$|steps to reproduce)/i;
const BULLET = /^\s*(?:[-*•]|\d{1,2}[.)])\s+/;
const BOUNDARY = /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc)\.|^\w\.)\s+|(?<=[。！？])/;
const QUOTED = /`[^`]*`|"[^"]*"|“[^”]*”|「[^」]*」|(?<!\w)'[^']{8,}'(?!\w)/g;

/** Like a sentence's `bare` with nothing blanked, so a cue can be looked for before a text is split. */
export const plainOf = (text: string): string =>
  text.replaceAll('’', "'").replaceAll('\u00A0', ' ').replaceAll('*', '').toLowerCase();

export function sentenceOf(text: string): Sentence {
  return { text, bare: plainOf(text.replaceAll('’', "'").replace(QUOTED, '_')) };
}

/** The sentences that are the writer's own: no code, quotation, log or pasted document. */
export function ownSentences(message: string, by: 'user' | 'assistant'): Sentence[] {
  return spokenParts(message, by).map(sentenceOf);
}

/** Their text alone, for a caller that looks at only a few. */
export function spokenParts(message: string, by: 'user' | 'assistant'): string[] {
  const lines = message.slice(0, SCANNED_CHARS).split('\n');
  // A sentence that was cut could have lost its negation.
  if (message.length > SCANNED_CHARS) lines.pop();
  const sentences: string[] = [];
  let fenced = false;
  for (const line of lines) {
    if (FENCE.test(line)) fenced = !fenced;
    if (fenced || FENCE.test(line)) continue;
    if (by === 'user' && (MACHINE_OUTPUT.test(line) || OPENS_DOCUMENT.test(line))) break;
    if (NOT_SPEECH.test(line)) continue;
    for (const part of line.replace(BULLET, '').split(BOUNDARY)) {
      const text = part.trim().replace(/\\$/, '');
      if (text !== '' && text.length <= LONGEST_SENTENCE) sentences.push(text);
    }
    if (by === 'user' && PASTE_FOLLOWS.test(line.slice(-120))) break;
  }
  return sentences;
}
