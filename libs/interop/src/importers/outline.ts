import { parse } from 'yaml';

export interface Section {
  /** 0 for the text above every heading. */
  level: number;
  heading: string;
  lines: string[];
}

export interface Outline {
  /** With lower-case keys. */
  frontMatter: Record<string, unknown>;
  sections: Section[];
}

const FRONT_MATTER_CHARS = 50_000;

function frontMatterOf(lines: string[]): Record<string, unknown> | null {
  const text = lines.join('\n');
  if (text.length > FRONT_MATTER_CHARS) return null;
  try {
    const value: unknown = parse(text, { logLevel: 'error' });
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return null;
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.toLowerCase(), field]));
  } catch {
    return null;
  }
}

/** Splits Markdown at its headings. Front matter that is not YAML stays in the text. */
export function outlineOf(text: string): Outline {
  const lines = text.trim().split(/\r\n?|\n/);
  const end = lines[0]?.trim() === '---' ? lines.findIndex((line, at) => at > 0 && line.trim() === '---') : -1;
  const frontMatter = end > 0 ? frontMatterOf(lines.slice(1, end)) : null;
  let current: Section = { level: 0, heading: '', lines: [] };
  const sections = [current];
  const open = (level: number, heading: string) => sections.push((current = { level, heading, lines: [] }));
  let fence = '';
  let inComment = false;
  for (const [at, raw] of lines.entries()) {
    if (frontMatter && at <= end) continue;
    const line = raw.trimEnd();
    const marker = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line.slice(0, 200))?.[1];
    const isProse = !fence && !inComment && at > end;
    const hashes = isProse && /^ {0,3}(#{1,6})\s/.exec(line)?.[1];
    const above = current.lines.at(-1) ?? '';
    if (hashes) open(hashes.length, line.trim().slice(hashes.length).replace(/ #+$/, '').trim());
    else if (isProse && /^(?:={3,}|-{3,})$/.test(line) && /^[\p{L}\d]/u.test(above) && !current.lines.at(-2)) {
      current.lines.pop();
      open(line.startsWith('=') ? 1 : 2, above);
    } else current.lines.push(line);
    if (fence) fence = marker?.startsWith(fence) && line.trim() === marker ? '' : fence;
    else if (inComment || line.startsWith('<!--')) inComment = !line.includes('-->');
    else fence = marker ?? '';
  }
  return { frontMatter: frontMatter ?? {}, sections };
}

export const bodyOf = ({ lines }: Section): string =>
  lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** A heading as it is compared: lower-case words, with no number, emphasis or comment. */
export const nameOf = ({ heading }: Section): string =>
  (
    heading
      .split('<!--')[0]
      ?.toLowerCase()
      .match(/\p{L}+/gu) ?? []
  ).join(' ');
