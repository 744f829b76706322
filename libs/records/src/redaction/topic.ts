// Values that no sentence ties to a name, in a passage that is about secrets.
import { type Mention, PASSWORD, type SecretName, TOKEN } from './names';
import { RANDOM } from './strength';
import type { Candidate } from './value';

/** How people make a password out of words. A host's number starts with 0, and a name in code seldom has one. */
const MADE_UP = [
  // `bluefinch88`, `Gandalf_1954`.
  /^(?:[A-Za-z][a-z]{7,}[1-9]\d{1,3}|[A-Z][a-z]{3,}[_.-]?(?:19|20)\d\d)$/,
  // `Carrots4Horses`.
  /^[A-Z][a-z]{3,}[24][A-Za-z][a-z]{2,}$/,
  // `Harbour-Lights-31`, `biscuit&gravy9`.
  /^[A-Za-z][a-z]{2,}(?:[_.-][A-Z]|[!#$&*][A-Za-z])[a-z]{2,}[_.-]?[1-9]\d{0,3}$/,
];
/** Longer than most ids, with or without a prefix. Not a hash, and not a UUID. */
const GENERATED = /^(?![\da-f]+$|[\dA-F]+$)\w{32,}$/;
/** As `openssl rand -hex` makes them. A commit has 40 digits. */
const HEX_SECRET = /^(?:[\da-f]{48}|[\da-f]{64})$/;
const HASHING = /hash|sha\d|sha-|digest|checksum|fingerprint|signature|sum\b/i;
/** A setting with a name of its own, a part of an address, or an owner or place: "for deploy42". */
const SOMETHING_ELSE = /(?:[=/@.]|"\s?:|\n +[\w-]+:|\b(?:for|as|on|in|by|(?<!it )from|of|account|user) )\s?["'`]?$/;

/** What such a value is taken for. It must look like the kind of secret that the passage names. */
export function nameByTopic(
  { value, before, after }: Candidate,
  strength: number,
  mentions: Mention[],
): SecretName | undefined {
  if (SOMETHING_ELSE.test(before)) return undefined;
  const names = mentions.flatMap(({ name, isLast }) => (isLast ? name : []));
  if (names.some(({ kind }) => kind === PASSWORD.kind) && MADE_UP.some((habit) => habit.test(value))) return PASSWORD;
  if (strength < RANDOM || HASHING.test(before + after)) return undefined;
  if (HEX_SECRET.test(value)) return names.includes(TOKEN) ? TOKEN : undefined;
  return GENERATED.test(value) && names.some(({ kind }) => kind === TOKEN.kind) ? TOKEN : undefined;
}
