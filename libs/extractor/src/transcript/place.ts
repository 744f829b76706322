import { type Fields, parseRecord } from './json';

const TAIL_BYTES = 512;
const MOST_KEPT = 64;
const LEAD = '"userType":';

/** The same few stand on thousands of lines, so each is parsed once. */
let parsed: Map<string, Fields | null> | undefined;
/** Nearly always the next line's too, and comparing is cheaper than hashing. */
let latest: { fields: string; place: Fields | null } | undefined;

/**
 * The fields that name a line's session, folder and branch, which older clients write before the message and newer
 * ones last. `raw` is the line as Latin-1, and `lead` its part before the message.
 */
export function placeOf(raw: string, lead: string): Fields | null {
  const early = lead.indexOf(LEAD);
  if (early !== -1) return parse(lead.slice(early, lead.lastIndexOf(',')));
  const tail = raw.slice(-TAIL_BYTES);
  if (latest && tail.endsWith('}') && tail.slice(-1 - latest.fields.length, -1) === latest.fields) return latest.place;
  const late = tail.lastIndexOf(LEAD);
  return late === -1 ? null : parse(tail.slice(late, tail.lastIndexOf('}')));
}

function parse(fields: string): Fields | null {
  if (fields !== latest?.fields) latest = { fields, place: lookUp(fields) };
  return latest.place;
}

function lookUp(fields: string): Fields | null {
  parsed ??= new Map();
  const known = parsed.get(fields);
  if (known !== undefined) return known;
  if (parsed.size === MOST_KEPT) parsed.clear();
  // The key is a copy, since a slice would keep its chunk alive.
  const bytes = Buffer.from(fields, 'latin1');
  const record = parseRecord(`{${bytes.toString()}}`);
  const place = record?.cwd === undefined ? null : record;
  parsed.set(bytes.toString('latin1'), place);
  return place;
}
