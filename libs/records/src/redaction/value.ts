// Where a value starts and ends.

const { raw } = String;

/** CJK text ends an unquoted value; `;`, `&` and `,` do only before a space or the next setting. */
const BARE = raw`(?:[^\s"'\x60;&,\\<\u2e80-\ud7ff\uff00-\uffef]|<(?!/)|[;&,](?![\w ]{1,30}=|[\s"'\x60&]|$)|\\(?![nrt"'])){1,4096}`;
const QUOTED = raw`(?:(?!\k<quote>).){1,4096}(?=\k<quote>)`;

/** Has the groups `quote`, `secret` and, if there are no quotes around it, `bare`. */
export const valuePattern = (): string => raw`(?<quote>\\?["'\x60])?(?<secret>(?<=["'\x60])${QUOTED}|(?<bare>${BARE}))`;

const OPENERS: Record<string, string> = { ')': '(', ']': '[', '}': '{', '>': '<' };

/** An unquoted value without the full stop after it, or the brackets that were opened before it. */
export function withoutClosers(value: string): string {
  let end = value.length;
  for (const isOpen = new Map<string, boolean>(); end > 0; end--) {
    const last = value.charAt(end - 1);
    const opener = OPENERS[last];
    if (opener && !isOpen.has(opener)) isOpen.set(opener, value.includes(opener));
    if (opener ? isOpen.get(opener) : !'.,;:'.includes(last) || value.endsWith('...', end)) break;
  }
  return value.slice(0, end);
}
