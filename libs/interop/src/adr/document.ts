import { oneLine } from '@issueops/records';
import { blocksOf } from './markdown';
import { type Outline, type Section, sectionOf } from './outline';
import { isContent, isFact, nameOf, roleOf } from './vocabulary';

/** One decision: a whole file, or one entry of a log. */
export interface Document extends Omit<Outline, 'sections'> {
  title?: Section;
  /** The text above the first subheading, where ADRs put their status and date. */
  head: Section[];
  sections: Section[];
}

const LABEL = /^(?:[-*+] )?(?:(\*\*|__)([^*_\n]{1,40})\1[:.：]?|([^:：*\n]{1,40})[:：])\s*/;

/** Headings that say no more than the name of their field. */
export const isPlainHeading = ({ label }: Section): boolean =>
  /^(?:decision(?: outcome)?|context(?: and problem statement)?|consequences)$/.test(nameOf(label));

/** The first heading is the title, unless it is that of a section. */
function isTitle(first: Section, all: Section[]): boolean {
  if (!first.role || /\d/.test(first.label)) return true;
  const isOnlyTop = first.level === 1 && !all.some((each) => each !== first && each.level === 1);
  return isOnlyTop && !isPlainHeading(first) && first.role !== 'status';
}

/** Short ADRs have labels such as `**Decision:**` in place of headings. Returns the text before them, and a section each. */
function splitAtLabels(section: Section): Section[] {
  const first = { heading: '', lines: [] as string[] };
  const parts = [first];
  for (const block of section.blocks) {
    let part = parts.at(-1) ?? first;
    for (const line of block.raw.split(/(?<=\n)/)) {
      const [lead = '', , bold, bare] = (['paragraph', 'list'].includes(block.type) && LABEL.exec(line)) || [];
      const heading = oneLine(bold ?? bare ?? '').replace(/[:.：]$/, '');
      const role = heading ? roleOf(heading) : undefined;
      if (isContent(role)) parts.push((part = { heading, lines: ['\n'] }));
      else if (isFact(role) && part !== first) (part = first).lines.push('\n');
      part.lines.push(isContent(role) ? line.slice(lead.length) : line);
    }
  }
  if (parts.length === 1) return [section];
  return parts.map(({ heading, lines }) => {
    const { blocks } = blocksOf(lines.join(''));
    return heading ? sectionOf(section.level + 1, heading, blocks) : { ...section, blocks };
  });
}

/** `hasTitle` says that the first heading is the title, whatever its words. */
export function documentOf({ sections: all, ...rest }: Outline, hasTitle = false): Document {
  const title = all[1] && (hasTitle || isTitle(all[1], all)) ? all[1] : undefined;
  const [head, sections] = [all.slice(0, title ? 2 : 1), all.slice(title ? 2 : 1)];
  if (sections.some(({ role }) => role === 'what')) return { ...rest, title, head, sections };
  const split = head.map(splitAtLabels);
  return {
    ...rest,
    title,
    head: split.flatMap((parts) => parts.slice(0, 1)),
    sections: [...split.flatMap((parts) => parts.slice(1)), ...sections],
  };
}
