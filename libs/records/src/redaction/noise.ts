// Tells generated text from what a person wrote.

/** The letters that commonly follow each letter. These pairs make up 98% of the words in English and in code. */
const FOLLOWERS =
  'bcdfgiklmnprstuvwy aeilorstu acehiklorstuy adegilorsu abcdefgijlmnopqrstuvwxy aefilorstuy aeghilnorsu aeimortu ' +
  'abcdefgklmnoprstvxz aeosu aeis adefilostuvy abeimopsu acdefgiklnoprstuvy abcdefgiklmnoprstuvwx aehiloprstu lu ' +
  'abcdefgiklmnoprstuvwy acefhiklmopqstuwy acefhilorstuwy abcdefgilmnprst aeio aehinors ceipt eimnops aeio';

let commonPairs: Set<string> | undefined;

function isCommonPair(pair: string): boolean {
  commonPairs ??= new Set(
    FOLLOWERS.split(' ').flatMap((letters, at) => [...letters].map((next) => String.fromCharCode(97 + at) + next)),
  );
  return !/[a-z][A-Z]/.test(pair) && commonPairs.has(pair.toLowerCase());
}

export interface Noise {
  /** How many pairs of neighbouring characters were judged. Two digits say nothing, and nor does punctuation. */
  pairs: number;
  /** The share that words lack: rare letters, a capital after a small letter, or a digit beside a letter. */
  share: number;
}

/** The share is about 0.2 for identifiers, 0.55 for random small letters and 0.75 for base64 or hex. */
export function noiseIn(value: string): Noise {
  const pairs = [...value.matchAll(/(?=([A-Za-z][A-Za-z\d]|\d[A-Za-z]))/g)].map(([, pair = '']) => pair);
  return { pairs: pairs.length, share: pairs.filter((pair) => !isCommonPair(pair)).length / (pairs.length || 1) };
}
