const IGNORED = /[\s*_`]/;
const SINGLE_QUOTE = /[‘’]/;
const DOUBLE_QUOTE = /[“”]/;
const DENSE_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
/** Fewer letters than this could be found in any turn by chance. */
const MIN_DISTINCTIVE_LETTERS = 10;

/** Finds a quote, ignoring spacing, emphasis and the style of quotation marks, and returns it as the text has it. */
export function findQuote(text: string, quote: string): string | null {
  const wanted = flatten(quote).flat;
  if (wanted === '') return null;
  const { flat, offsets } = flatten(text);
  const at = flat.indexOf(wanted);
  if (at < 0) return null;
  if (isTrivial(wanted)) return lettersOf(flat) === lettersOf(wanted) ? text.trim() : null;
  if (text.includes(quote.trim())) return quote.trim();
  return text.slice(offsets[at], (offsets[at + wanted.length - 1] ?? 0) + 1);
}

function isTrivial(quote: string): boolean {
  const letters = lettersOf(quote);
  return letters.length + (letters.match(DENSE_SCRIPT)?.length ?? 0) < MIN_DISTINCTIVE_LETTERS;
}

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

function flatten(text: string): { flat: string; offsets: number[] } {
  let flat = '';
  const offsets: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charAt(at);
    if (IGNORED.test(unit)) continue;
    flat += SINGLE_QUOTE.test(unit) ? "'" : DOUBLE_QUOTE.test(unit) ? '"' : unit;
    offsets.push(at);
  }
  return { flat, offsets };
}
