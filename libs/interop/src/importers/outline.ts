import { headingTitle, isObject, readMarkdown } from '@issueops/records';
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

const MAX_FRONT_MATTER_CHARS = 50_000;

function frontMatterOf(lines: string[]): Record<string, unknown> | null {
  const text = lines.join('\n');
  if (text.length > MAX_FRONT_MATTER_CHARS) return null;
  try {
    const value: unknown = parse(text, { logLevel: 'error' });
    if (!isObject(value)) return null;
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
  const unparsed = frontMatter ? [] : lines.slice(0, end + 1).map((line) => line.trimEnd());
  let current: Section = { level: 0, heading: '', lines: unparsed };
  const sections = [current];
  for (const { raw, level, isUnderline } of readMarkdown(lines.slice(end + 1).join('\n'))) {
    const heading = level ? headingTitle(raw) : '';
    if (heading) sections.push((current = { level, heading, lines: [] }));
    else if (!isUnderline) current.lines.push(raw.trimEnd());
  }
  return { frontMatter: frontMatter ?? {}, sections };
}

export const bodyOf = ({ lines }: Section): string =>
  lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** A heading as it is compared: lower-case words, with no number, emphasis or comment. */
export function nameOf({ heading }: Section): string {
  const [visible = ''] = heading.toLowerCase().split('<!--');
  return visible.match(/\p{L}+/gu)?.join(' ') ?? '';
}
