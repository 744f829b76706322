import { clip, oneLine } from '@issueops/records';
import { isoTime } from './foreign-entry';

/** How each month's name starts, in the languages whose statuses are read. */
const MONTHS = [
  'jan|jän|ene|genn|янв',
  'feb|f[eé]v|фев',
  'mar|mär|maart|mrt|мар',
  'apr|avr|abr|апр',
  'may|mai|mei|magg|maj|ма[йя]',
  'jun|juin|giu|июн',
  'jul|juil|lug|июл',
  'aug|ao[uû]t|ago|авг',
  'sep|set|сен',
  'oct|okt|ott|out|окт',
  'nov|ноя',
  'de[cz]|déc|dic|дек',
];
const MONTH = `(?<![a-zа-я])(?:${MONTHS.join('|')})[a-zа-яçûé]{0,7}\\.?`;
const DAY = '\\d\\d?(?:st|nd|rd|th|er|\\.)?';
const YEAR_FIRST = /(?<!\d)(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)|^(20\d\d)(\d\d)(\d\d)(?!\d)/;
const YEAR_LAST = /(?<![\d.])(\d\d?)[-/.](\d\d?)[-/.](\d{4}|(?<=\/)\d\d)(?!\d)/;
const IN_WORDS = new RegExp(
  `(?<!\\d)(?:(${DAY})[ /-](?:of |de )?(${MONTH})|(${MONTH})[ -](${DAY})),?[ /-](?:de )?(\\d{4})|(\\d{4})[ -](${MONTH})[ -](\\d\\d?)`,
  'i',
);
const MONTH_ONLY = new RegExp(`^(?:(${MONTH}),? (?:de )?(\\d{4})|(\\d{4})[-/年](\\d\\d?)月?)$`, 'i');
const MAX_TIME_CHARS = 100;

export type DateOrder = 'day' | 'month';

const monthOf = (name: string): number => MONTHS.findIndex((start) => new RegExp(`^(?:${start})`, 'i').test(name)) + 1;

/** Null for a day that no calendar has. */
function midnightOn(...parts: unknown[]): string | null {
  const day = parts.map((part) => String(part).padStart(2, '0')).join('-');
  const time = isoTime(day);
  return time?.startsWith(day) ? time : null;
}

/** The first thing in a text that is written like a date. */
export function dateTextIn(text: string): string | undefined {
  const found = [YEAR_FIRST, YEAR_LAST, IN_WORDS].map((pattern) => pattern.exec(text)).filter((each) => each !== null);
  return found.sort((a, b) => a.index - b.index)[0]?.[0];
}

/** What a date such as 23/03/2019 shows about how its writer orders them. */
export function orderShownBy(text: string): DateOrder | undefined {
  const [, first = 0, second = 0, year = 0] = (YEAR_LAST.exec(text) ?? []).map(Number);
  if (year < 100 || first > 12 === second > 12) return undefined;
  return first > 12 ? 'day' : 'month';
}

/** Null for a date such as 04/07/2019, which could be either of two days, unless `order` says which comes first. */
export function dateIn(text: string, order?: DateOrder): string | null {
  const date = dateTextIn(text.normalize('NFKC')) ?? '';
  const iso = YEAR_FIRST.exec(date);
  if (iso) return midnightOn(...iso.slice(1).filter(Boolean));
  const words = IN_WORDS.exec(date);
  if (words) {
    const [day = '', month = ''] = [words[1] ?? words[4] ?? words[8], words[2] ?? words[3] ?? words[7]];
    return midnightOn(words[5] ?? words[6], monthOf(month), parseInt(day));
  }
  const [, first, second, year = 0] = (YEAR_LAST.exec(date) ?? []).map(Number);
  const known = orderShownBy(date) ?? (first === second && year > 99 ? 'day' : order);
  if (!known) return null;
  return midnightOn(year < 100 ? 2000 + year : year, ...(known === 'day' ? [second, first] : [first, second]));
}

/** The first day of the month, for a text such as "March 2021". */
export function monthIn(text: string): string | null {
  const [, name, year, isoYear, month] = MONTH_ONLY.exec(text.trim()) ?? [];
  return midnightOn(year ?? isoYear, name ? monthOf(name) : month, 1);
}

/** An ISO time, or a clear date with or without a 24-hour time after it. */
export function timeIn(text: string): string | null {
  if (text.length > MAX_TIME_CHARS) return null;
  const [, date = text, hour, rest] = /^(.*?)[ ,T]+(\d\d?)(:\d\d.*)$/.exec(text.trim()) ?? [];
  const day = dateIn(date);
  return isoTime(text) ?? (day && hour ? isoTime(`${day.slice(0, 10)} ${hour.padStart(2, '0')}${rest}`) : day);
}

/** A warning about the first date that could not be parsed, if there is one. */
export function unclearDates(stated: (string | null | undefined)[]): string[] {
  const unclear = stated.find((text) => text && /\d/.test(text) && !timeIn(text));
  if (!unclear) return [];
  return [
    `"${clip(oneLine(unclear), 40)}" is not a clear date, so its record has the date of the import. Write it as YYYY-MM-DD.`,
  ];
}
