import { type Node, parseTree } from 'jsonc-parser';

const propertyOf = (object: Node, key: string): Node | undefined =>
  object.children?.findLast(({ children }) => children?.[0]?.value === key);

/** The white space that starts the line of a node. */
const marginOf = (text: string, { offset }: Node): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';

/**
 * Sets one value in the text of a JSON object, in that text's indentation and line ends, and changes no other character.
 * jsonc-parser's own `modify` would reformat the neighbouring property.
 */
export function setJson(text: string, path: string[], value: unknown): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const isOneLine = /^\{.*".*\}$/.test(text.trim());
  const format = (json: unknown, margin: string): string =>
    isOneLine ? JSON.stringify(json) : JSON.stringify(json, null, indent).replaceAll('\n', eol + margin);
  const lineAt = (margin: string): string => (isOneLine ? '' : eol + margin);

  const set = (node: Node, [key, ...rest]: string[]): string => {
    const nested = (keys: string[]): unknown => keys.reduceRight((inner, name) => ({ [name]: inner }), value);
    const last = node.type === 'object' ? node.children?.at(-1) : undefined;
    if (key === undefined || !last) {
      const replacement = format(key === undefined ? value : nested([key, ...rest]), marginOf(text, node));
      return text.slice(0, node.offset) + replacement + text.slice(node.offset + node.length);
    }
    const existing = propertyOf(node, key)?.children?.[1];
    if (existing) return set(existing, rest);
    const end = last.offset + last.length;
    const isInline = !text.slice(node.offset, last.offset).includes('\n');
    const margin = marginOf(text, last);
    const added = `${JSON.stringify(key)}:${isOneLine ? '' : ' '}${format(nested(rest), margin)}`;
    return `${text.slice(0, end)},${isInline && !isOneLine ? ' ' : lineAt(margin)}${added}${text.slice(end)}`;
  };
  const root = parseTree(text);
  return root ? set(root, path) : setJson(`${text.startsWith('\uFEFF') ? '\uFEFF' : ''}{}${eol}`, path, value);
}
