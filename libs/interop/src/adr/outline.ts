import { oneLine } from '@issueops/records';
import type { Links, MarkedToken } from 'marked';
import { type FrontMatter, splitFrontMatter } from './front-matter';
import { blocksOf, plainText, withoutLinks } from './markdown';
import { type Role, roleOf } from './vocabulary';

export interface Section {
  /** 0 for the text above every heading. */
  level: number;
  /** As it was written. */
  heading: string;
  /** The heading in plain text. */
  label: string;
  role?: Role;
  blocks: MarkedToken[];
}

export interface Outline {
  frontMatter: FrontMatter;
  /** Front matter that is not YAML. */
  unparsed: string;
  links: Links;
  /** The first is the text above every heading. */
  sections: Section[];
}

export function sectionOf(level: number, heading: string, blocks: MarkedToken[] = []): Section {
  const label = oneLine(withoutLinks(plainText(heading)));
  return { level, heading, label, role: roleOf(label), blocks };
}

/** Splits Markdown at its headings. */
export function outlineOf(text: string): Outline {
  const { body, ...front } = splitFrontMatter(text.trim().replace(/\r\n?/g, '\n'));
  const { blocks, links } = blocksOf(body);
  let current = sectionOf(0, '');
  const sections = [current];
  for (const block of blocks) {
    // A rule right below a paragraph makes it a heading, which nobody means by several lines.
    if (block.type === 'heading' && block.text && !block.text.includes('\n'))
      sections.push((current = sectionOf(block.depth, block.text)));
    else current.blocks.push(block);
  }
  return { ...front, links, sections };
}

export const rawOf = ({ blocks }: Section): string => blocks.map(({ raw }) => raw).join('');

export const bodyOf = (section: Section): string =>
  rawOf(section)
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** The sections below the one at an index. */
export function sectionsBelow(sections: Section[], at: number): Section[] {
  const level = sections[at]?.level ?? 0;
  let end = at + 1;
  while ((sections[end]?.level ?? 0) > level) end++;
  return sections.slice(at + 1, end);
}
