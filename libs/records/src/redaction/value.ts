// Where a value starts and ends.

export interface Finding {
  kind: string;
  start: number;
  end: number;
}

/** A value that may be a secret, with some of the text on each side. */
export interface Candidate {
  value: string;
  before: string;
  after: string;
}

const { raw } = String;

/** CJK text ends an unquoted value; `;`, `&` and `,` do only before a space or the next setting. */
const BARE = raw`(?:[^\s"'\x60;&,\\<\u2e80-\ud7ff\uff00-\uffef]|<(?!/)|[;&,](?![\w ]{1,30}=|[\s"'\x60&]|$)|\\(?![nrt"'])){1,4096}`;
const QUOTED = raw`(?:(?!\k<quote>).){1,4096}(?=\k<quote>)`;

/** Has the groups `quote`, `secret` and, if there are no quotes around it, `bare`. */
export const valuePattern = (): string => raw`(?<quote>\\?["'\x60])?(?<secret>(?<=["'\x60])${QUOTED}|(?<bare>${BARE}))`;

/** What follows a bracket that ends a value. Generated passwords hold brackets too, and go on after them. */
const AFTER_CLOSER = /^(?:[)\]}>]*(?:[.,;:]|$)|[)\]}>]+(?:\(|\W*$))/;

/** An unquoted value without the full stop after it, or a bracket that was opened before it and what follows that. */
export function withoutClosers(value: string): string {
  let [depth, end] = [0, value.length];
  for (const { 0: bracket, index } of value.matchAll(/[([{<]|[)\]}>](?!\w)/g)) {
    depth += '([{<'.includes(bracket) ? 1 : -1;
    if (depth >= 0) continue;
    if (AFTER_CLOSER.test(value.slice(index + 1, index + 40))) {
      end = index;
      break;
    }
    depth = 0;
  }
  while (end > 0 && '.,;:'.includes(value.charAt(end - 1)) && !value.endsWith('...', end)) end--;
  return value.slice(0, end);
}
