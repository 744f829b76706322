import { type Fields, parseRecord } from './json';

const TAIL_BYTES = 512;
const MOST_KEPT = 64;
const LEAD = '"userType":';

/** The same few stand on thousands of lines, so each is parsed once. */
let parsed: Map<string, Fields | null> | undefined;

/**
 * The fields that name a line's session, folder and branch, which older clients write before the message and newer
 * ones last. `lead` is the line up to its message, as Latin-1.
 */
export function placeOf(line: Buffer, lead: string): Fields | null {
  const early = lead.indexOf(LEAD);
  if (early !== -1) return parse(lead.slice(early, lead.lastIndexOf(',')));
  const tail = line.toString('latin1', Math.max(0, line.length - TAIL_BYTES));
  const late = tail.lastIndexOf(LEAD);
  return late === -1 ? null : parse(tail.slice(late, tail.lastIndexOf('}')));
}

function parse(fields: string): Fields | null {
  parsed ??= new Map();
  const known = parsed.get(fields);
  if (known !== undefined) return known;
  if (parsed.size === MOST_KEPT) parsed.clear();
  const record = parseRecord(`{${Buffer.from(fields, 'latin1').toString()}}`);
  const place = record?.cwd === undefined ? null : record;
  parsed.set(fields, place);
  return place;
}
