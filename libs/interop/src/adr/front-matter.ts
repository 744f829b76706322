import { isObject } from '@issueops/records';
import { parse } from 'yaml';

/** With its keys as they were written. */
export type FrontMatter = Record<string, unknown>;

/** Malformed YAML is slow to parse. */
const MAX_YAML_CHARS = 50_000;

/** Null if the text is not a YAML mapping. Values stay text, or ADR `0010` would become a number. */
export function yamlFields(text: string): FrontMatter | null {
  if (text.length > MAX_YAML_CHARS) return null;
  try {
    const schema = /^issueops:/m.test(text) ? 'core' : 'failsafe';
    // An alias can make a cycle, which JSON refuses.
    const value: unknown = JSON.parse(JSON.stringify(parse(text, { logLevel: 'error', schema })));
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

/** The `key: value` or `key = value` lines of TOML, or of YAML that is broken, as by a colon in the title. */
export function looseFields(text: string): FrontMatter {
  const pairs = [...text.matchAll(/^([\w-]{1,40}) ?[:=](.*)$/gm)];
  return Object.fromEntries(pairs.map(([, key, value = '']) => [key, value.trim().replace(/^["']|["']$/g, '')]));
}

/** Front matter that is not YAML is also returned as `unparsed`, so that none of its text is lost. */
export function splitFrontMatter(text: string): { frontMatter: FrontMatter; unparsed: string; body: string } {
  const lines = text.split('\n');
  const fence = /^(?:---|\+\+\+)(?=\s*$)/.exec(lines[0] ?? '')?.[0];
  const end = fence ? lines.findIndex((line, at) => at > 0 && [fence, '...'].includes(line.trimEnd())) : -1;
  const source = lines.slice(1, Math.max(end, 0)).join('\n');
  if (!/^["']?[\p{L}\d_ -]{1,40}["']?[:=]/mu.test(source)) return { frontMatter: {}, unparsed: '', body: text };
  const parsed = yamlFields(source);
  const body = lines.slice(end + 1).join('\n');
  // Two rules with text between them are not front matter.
  if (!parsed && /^##+ /m.test(source)) return { frontMatter: {}, unparsed: '', body: text };
  return { frontMatter: parsed ?? looseFields(source), unparsed: parsed ? '' : source, body };
}
