import { LIMITS } from './limits';
import { HOLE, isKnown } from './unknown-text';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\\': '\\' };

function unescape(text: string): string {
  if (text.includes('\\c')) return HOLE;
  return text.replace(
    /\\(.)/gs,
    (whole, letter: string) => ESCAPES[letter] ?? (/[abeEfvxuU0-7"'?\0]/.test(letter) ? HOLE : whole),
  );
}

/** What bash's `echo` prints. */
export function echo(words: string[]): string {
  const first = words.findIndex((word) => !/^-[neE]+$/.test(word));
  const options = (first < 0 ? words : words.slice(0, first)).join('');
  const text = first < 0 ? '' : words.slice(first).join(' ');
  return (
    (options.lastIndexOf('e') > options.lastIndexOf('E') ? unescape(text) : text) + (options.includes('n') ? '' : '\n')
  );
}

/** What `printf` prints. Only the plain conversions are known. */
export function printf(words: string[]): string {
  const [format = HOLE, ...values] = words[0] === '--' ? words.slice(1) : words;
  if (!isKnown(format) || words[0]?.match(/^-(?!-$)/) || /%/.test(format.replace(/%[%sbd]/g, ''))) return HOLE;
  let printed = '';
  let used = 0;
  do {
    printed += unescape(format).replace(/%[%sbd]/g, (conversion) => {
      if (conversion === '%%') return '%';
      const value = values[used++] ?? '';
      if (conversion === '%d') return /^(?:0|[1-9]\d{0,15})$/.test(value) ? value : HOLE;
      return conversion === '%b' ? unescape(value) : value;
    });
    if (printed.length > LIMITS.size) return HOLE;
  } while (used > 0 && used < values.length);
  return printed;
}
