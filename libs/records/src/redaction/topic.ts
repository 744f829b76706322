// Values that no sentence ties to a name, in a passage that is about secrets.
import { looksLikeId } from './harmless';
import { type Mention, PASSWORD, type SecretName, TOKEN } from './names';
import { hasBothCases, RANDOM, WEAK } from './strength';
import type { Candidate } from './value';

/** How people make a password out of words. A host's number starts with 0, and a name in code seldom has one. */
const MADE_UP = [
  // `bluefinch88`, `Gandalf_1954`.
  /^(?:[a-z]{8,}[1-9]\d{1,3}|[A-Z][a-z]{3,}[_.-]?(?:19|20)\d\d)$/,
  // `Carrots4Horses`.
  /^[A-Z][a-z]{3,}[24][A-Za-z][a-z]{2,}$/,
];
const GENERATED = /^[A-Za-z\d]{28,}$/;
/** As `openssl rand -hex` makes them. A commit has 40 digits. */
const HEX_SECRET = /^(?:[\da-f]{48}|[\da-f]{64})$/;
const HASHING = /hash|sha\d|sha-|digest|checksum|fingerprint|signature|sum\b/i;
/** A setting with a name of its own, a part of an address, or an owner or place: "for deploy42". */
const SOMETHING_ELSE = /(?:[=/@.]|"\s?:|\b(?:for|as|on|in|by|from|of|account|user) )\s?["'`]?$/;

/** What such a value is taken for. It must look like the kind of secret that the passage names. */
export function nameByTopic(
  { value, before, after }: Candidate,
  strength: number,
  mentions: Mention[],
): SecretName | undefined {
  if (strength < WEAK || SOMETHING_ELSE.test(before)) return undefined;
  const names = mentions.flatMap(({ name, isLast }) => (isLast ? name : []));
  if (names.some(({ kind }) => kind === PASSWORD.kind) && MADE_UP.some((habit) => habit.test(value))) return PASSWORD;
  if (strength < RANDOM || !names.includes(TOKEN) || HASHING.test(before + after)) return undefined;
  return HEX_SECRET.test(value) || (GENERATED.test(value) && hasBothCases(value) && !looksLikeId(value))
    ? TOKEN
    : undefined;
}
