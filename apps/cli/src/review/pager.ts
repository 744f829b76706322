import type { Press } from './keyboard';
import { clamp, fit, hintRows, padded, type Size, styled, wrap } from './layout';

/** How far a key moves through `length` things, of which a page shows `page`. Undefined if it is not such a key. */
export function stepOf({ name, how }: Press, page: number, length: number): number | undefined {
  const steps = { up: -1, k: -1, down: 1, j: 1, pageup: -page, pagedown: page, home: -length, end: length };
  // A key that is held down can arrive in bursts, and moving decides nothing.
  return how === 'pasted' ? undefined : new Map(Object.entries(steps)).get(name);
}

/** A text that scrolls between a title and a row of hints. */
export class Pager {
  private top = 0;
  private height = 1;
  private wrapped = { columns: 0, rows: [] as string[] };

  constructor(readonly text: string) {}

  /** False if the key does not scroll. */
  scroll(press: Press): boolean {
    const step = stepOf(press, this.height, this.wrapped.rows.length);
    this.top += step ?? 0;
    return step !== undefined;
  }

  view({ columns, rows }: Size, title: string, hints: string[], notice = ''): string[] {
    if (this.wrapped.columns !== columns) this.wrapped = { columns, rows: wrap(this.text, columns) };
    const text = this.wrapped.rows;
    const footer = hintRows(hints, columns, rows < 12 ? 1 : 2);
    const notices = noticeRows(notice, { columns, rows });
    this.height = Math.max(1, rows - 1 - notices.length - footer.length);
    this.top = clamp(this.top, 0, text.length - this.height);
    const below = text.length - this.top - this.height;
    return [
      styled('bold', fit(title, columns)),
      ...padded(text.slice(this.top), this.height),
      ...(notice || below <= 0 ? notices : [styled('dim', fit(`↓ ${below} more`, columns))]),
      ...footer,
    ];
  }
}

/** At least one row, so that the screen does not jump when a short notice comes and goes. */
export const noticeRows = (notice: string, { columns, rows }: Size): string[] =>
  wrap(notice, columns)
    .slice(0, Math.max(1, Math.floor(rows / 3)))
    .map((row) => row && styled('yellow', row));
