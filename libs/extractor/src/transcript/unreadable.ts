import { type Fields, parseRecord } from './json';
import { type Line, readLines } from './lines';

/** Stands for a line that had to be parsed and could not be. */
export const UNREADABLE: Fields = { type: 'unreadable' };

const [OPEN, CLOSE, CR] = [0x7b, 0x7d, 0x0d];
const RECORD_LEAD = '{"parentUuid":';
/** The end of that lead. It starts with a rare letter, which makes the search for it fast. */
const RARE_END = 'Uuid":';

/**
 * Whether a line lacks its start or its end, or has the next record written on to it, as after a crash. Most lines are
 * never parsed whole, so only one that looks like that is parsed to make sure.
 */
export function isCut(line: Line): boolean {
  const { raw } = line;
  const last = raw.length - (raw.charCodeAt(raw.length - 1) === CR ? 2 : 1);
  if (raw.charCodeAt(0) === OPEN && raw.charCodeAt(last) === CLOSE && !holdsSecondRecord(raw)) return false;
  const text = line.decode();
  return text.trim() !== '' && parseRecord(text) === null;
}

function holdsSecondRecord(raw: string): boolean {
  for (let at = raw.indexOf(RARE_END, RECORD_LEAD.length); at !== -1; at = raw.indexOf(RARE_END, at + 1))
    if (raw.endsWith(RECORD_LEAD, at + RARE_END.length)) return true;
  return false;
}

/** The number, from 1, of the line that holds this byte. */
export function lineNumberAt(path: string, offset: number): number {
  let number = 1;
  for (const { end } of readLines(path, 0)) {
    if (end > offset) break;
    number++;
  }
  return number;
}
