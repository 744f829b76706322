import { clip, oneLine } from '@issueops/records';
import { isoTime } from '../foreign-entry';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MAX_TIME_CHARS = 100;

/** Null for a date such as 04/07/2019, which could be either of two days. */
export function dateIn(text: string): string | null {
  const on = (...parts: unknown[]) => isoTime(parts.map((part) => String(part).padStart(2, '0')).join('-'));
  const iso = /\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/.exec(text) ?? /^(20\d\d)(\d\d)(\d\d)\b/.exec(text);
  if (iso) return on(...iso.slice(1));
  const [, first, second, year] = (/\b(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b/.exec(text) ?? []).map(Number);
  if (first && second)
    return first > 12 || first === second ? on(year, second, first) : second > 12 ? on(year, first, second) : null;
  const month = MONTHS.findIndex((name) => new RegExp(`\\b${name}`, 'i').test(text)) + 1;
  return on(/\b\d{4}\b/.exec(text)?.[0], month, /\b(\d\d?)(?:st|nd|rd|th)?\b/.exec(text)?.[1]);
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
