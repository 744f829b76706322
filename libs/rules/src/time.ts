const TIME =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ](\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?)?$/i;

/**
 * A date or time that starts with its year, as `toISOString` writes it. It is in UTC unless it has an offset.
 * Undefined for any other text, since `Date` would guess at 01/06/2026 and use the machine's time zone.
 */
export function toUtc(text: string): string | undefined {
  const [, year, month, day, hour, minute, second, fraction = '', offset, offsetMinutes] = TIME.exec(text.trim()) ?? [];
  if (!year) return undefined;
  const two = (digits = ''): string => digits.padStart(2, '0');
  const date = `${year}-${two(month)}-${two(day)}`;
  const zone = offset ? `${offset}:${two(offsetMinutes)}` : 'Z';
  const time = new Date(`${date}T${two(hour)}:${two(minute)}:${two(second)}${fraction}${zone}`);
  // `Date` takes 30 February for a day in March.
  return Number.isNaN(time.getTime()) || !new Date(date).toISOString().startsWith(date)
    ? undefined
    : time.toISOString();
}
