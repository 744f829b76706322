import { UNSPACED } from './search/terms';

let unicodeLetter: RegExp | undefined;

/** The scripts that put no spaces between words have no letters in this sense, so `Redisを` holds the word `Redis`. */
function isLetter(character = ''): boolean {
  if (character < '\x80') return /\w/.test(character);
  return (unicodeLetter ??= new RegExp(String.raw`(?![${UNSPACED}])[\p{L}\p{N}\p{M}]`, 'u')).test(character);
}

/** Where `text` holds exactly `phrase`, and not as part of a longer word. */
export function positionsOf(phrase: string, text: string): number[] {
  const positions: number[] = [];
  for (let at = phrase ? text.indexOf(phrase) : -1; at >= 0; at = text.indexOf(phrase, at + 1)) {
    const splitsWord = (edge: number): boolean => isLetter(text[edge - 1]) && isLetter(text[edge]);
    if (!splitsWord(at) && !splitsWord(at + phrase.length)) positions.push(at);
  }
  return positions;
}
