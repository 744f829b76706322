import { oneLine } from '@issueops/records';
import { bodyOf, nameOf, type Outline } from './outline';

const MAX_FACT_CHARS = 500;

/** The lines above the first subheading, where ADRs put their status and date. */
export function headLines({ sections }: Outline): string[] {
  const end = sections.findIndex(({ level }, at) => at > 1 && level > 0);
  return sections
    .slice(0, end < 0 ? undefined : end)
    .flatMap(({ lines }) => lines.map((l) => l.slice(0, MAX_FACT_CHARS)));
}

/** From the front matter, a section of that name, or a line such as `* Status: accepted`. */
export function factOf(outline: Outline, name: 'status' | 'date'): string {
  const stated = outline.frontMatter[name];
  if (typeof stated === 'string') return stated.slice(0, MAX_FACT_CHARS);
  const section = outline.sections.find((each) => nameOf(each) === name);
  if (section) return bodyOf(section).slice(0, MAX_FACT_CHARS);
  const label = new RegExp(`^[-*_#>| ]{0,8}${name}[*_:|][*_:| ]*(.+)`, 'i');
  const lines = [...headLines(outline), ...outline.sections.map(({ heading }) => heading.slice(0, MAX_FACT_CHARS))];
  return lines.map((line) => label.exec(line)?.[1]).find(Boolean) ?? '';
}

/** Only the start of a status counts: `Accepted, supersedes…` and `Partly superseded` are still in force. */
export function verdictOf(status: string): 'superseded' | 'ended' | 'proposed' | null {
  const words = oneLine(status).replace(/^\P{L}+/u, '');
  if (/^(?:super[sc]e+ded|replaced)\b/i.test(words) || /^\P{L}{0,8}super[sc]e+ded by/imu.test(status))
    return 'superseded';
  if (/^(?:rejected|deprecated|obsolete|withdrawn|abandoned|retired|archived|declined)\b/i.test(words)) return 'ended';
  return /^(?:proposed|pending|draft|incomplete|on hold)\b/i.test(words) ? 'proposed' : null;
}

/** The file names that a line links to or, with no link, the ADR number that it gives. */
export function namedIn(line: string): string[] {
  const files = [...line.matchAll(/[(/]([^()/\s]+\.(?:md|markdown))[)#]/gi)].map(([, name = '']) => name.toLowerCase());
  const number = /^\W*(?:by\W+)?(?:adr\W*)?(\d+)\b(?![-/]\d)/i.exec(line)?.[1];
  return files.length || !number ? files : [String(Number(number))];
}
