import { parseObject, visibleText } from '@issueops/records';

type Fields = Record<string, unknown>;

/** The objects in a body's `<!-- name JSON -->` blocks. Broken ones are skipped, as are examples in code or a quote. */
export function hiddenJson(body: string, name: string): Fields[] {
  if (!body.includes(name)) return [];
  const opening = new RegExp(`<!--\\s{0,8}${name}(?=[\\s{])`, 'g');
  // Tag each opening with its offset. A tag that is still visible is in code, so that block is only an example.
  const visible = visibleText(body.replace(opening, (text, at: number) => `${text} block-at-${at} `));
  const examples = new Set([...visible.matchAll(/block-at-(\d+)/g)].map(([, at]) => Number(at)));
  const found: Fields[] = [];
  let end = 0;
  for (const { 0: text, index } of body.matchAll(opening)) {
    if (index < end || examples.has(index)) continue;
    end = body.indexOf('-->', index);
    if (end < 0) break;
    if (/^\s*>/.test(body.slice(body.lastIndexOf('\n', index) + 1, index))) continue;
    const value = parseObject(body.slice(index + text.length, end));
    if (value) found.push(value);
  }
  return found;
}
