import {
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import type { Mistake } from '../rule-set';

export const MAX_CHARACTERS = 100_000;
const MAX_ALIASES = 200;

const HINTS: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'Use single quotes around text with a backslash.',
  MULTIPLE_DOCS: 'Remove the "---" line.',
  TAB_AS_INDENT: 'Indent with spaces.',
};
const DEFAULT_HINT = 'Check the indentation and brackets, and put quotes around text with special characters.';

/** Leftovers of pasting from a web page. The parser reports these at the wrong place. */
const PASTED: [RegExp, string][] = [
  [/^```/m, 'This is a Markdown code fence. Remove it.'],
  [/\u00a0(?<=(?:^ *|[:-])\u00a0)/m, 'This is a no-break space. Type an ordinary one.'],
];

export interface Yaml {
  value: unknown;
  /** Duplicate keys. Unlike syntax errors, they leave a value that can still be checked. */
  duplicateKeys: Mistake[];
  /** A mistake at the key that this path leads to, or at the closest one that exists. */
  mistakeAt: (path: PropertyKey[], message: string) => Mistake;
}

interface Options {
  /** Numbers under this key keep their spelling, so that version 1.10 does not become 1.1. */
  numbersAsTextUnder?: string;
}

/** Parses YAML that may be hostile, keeping the place of each key. */
export function readYaml(text: string, { numbersAsTextUnder }: Options = {}): Yaml | { mistakes: Mistake[] } {
  const refuse = (message: string): { mistakes: Mistake[] } => ({ mistakes: [{ line: 1, column: 1, message }] });
  if (text.length > MAX_CHARACTERS) return refuse(`The file has over ${MAX_CHARACTERS} characters. Shorten it.`);
  if (text.includes('\0')) return refuse('The file is not UTF-8 text. Save it as UTF-8.');

  const lineCounter = new LineCounter();
  const at = (offset: number | undefined, message: string): Mistake => {
    const { line, col } = lineCounter.linePos(offset ?? 0);
    return { line: Math.max(line, 1), column: Math.max(col, 1), message };
  };

  try {
    // The parser's own search for repeated keys takes quadratic time.
    const options = { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false, logLevel: 'error' } as const;
    const source = text.replace(/\r\n?/g, '\n');
    const document = parseDocument(source, options);
    const pasted = (document.errors.length > 0 ? PASTED : []).flatMap(([mark, message]) => {
      const offset = source.search(mark);
      return offset < 0 ? [] : at(offset, message);
    });
    if (pasted.length > 0) return { mistakes: pasted };
    const mistakes = document.errors.map(({ pos, code, message }) => {
      const cause = code === 'MULTIPLE_DOCS' ? 'The file holds several documents' : message.slice(0, 200);
      return at(pos[0], `${cause}. ${HINTS[code] ?? DEFAULT_HINT}`);
    });
    const duplicateKeys: Mistake[] = [];
    const anchors = new Set<string>();
    // Under `%YAML 1.1`, a date without quotes is parsed too.
    const isReadAsText = (value: unknown, ancestors: readonly unknown[]): boolean =>
      value instanceof Date ||
      (typeof value === 'number' &&
        ancestors.some((pair) => isPair(pair) && isScalar(pair.key) && pair.key.value === numbersAsTextUnder));
    let aliases = 0;
    visit(document, {
      Node(_, node, ancestors) {
        if (isScalar(node) && isReadAsText(node.value, ancestors)) node.value = node.source;
        if (node.anchor) anchors.add(node.anchor);
        if (isAlias(node)) aliases++;
        if (isAlias(node) && !anchors.has(node.source)) {
          mistakes.push(at(node.range?.[0], 'Text that starts with * is a YAML alias. Put quotes around a glob.'));
        }
        const seen = new Set<unknown>();
        for (const key of isMap(node) ? node.items.map((pair) => pair.key).filter(isScalar) : []) {
          if (seen.has(key.value)) duplicateKeys.push(at(key.range?.[0], 'This key is given twice. Merge the two.'));
          seen.add(key.value);
        }
      },
    });
    if (mistakes.length > 0) return { mistakes: [...mistakes, ...duplicateKeys] };
    if (aliases > MAX_ALIASES) return refuse(`The file has over ${MAX_ALIASES} aliases. Write the values out.`);

    const mistakeAt = (path: PropertyKey[], message: string): Mistake => {
      let node: unknown = document.contents;
      let place = node;
      for (const step of path) {
        const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
        node = pair ? pair.value : isSeq(node) ? node.items[Number(step)] : undefined;
        place = pair ? pair.key : (node ?? place);
      }
      return at(isNode(place) ? place.range?.[0] : 0, message);
    };
    // The parser counts the anchor as one use.
    return { value: document.toJS({ maxAliasCount: MAX_ALIASES + 1 }), duplicateKeys, mistakeAt };
  } catch {
    return refuse('The file is nested too deeply, or its aliases cannot be resolved. Write the values out.');
  }
}
