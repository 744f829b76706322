import { type Handoff, visibleText } from '@issueops/records';

const HEADING = /^\s*## \d{4}-\d\d-\d\d (?:---|—) (?=ghs-)/;

/** What a GitHubSkills session entry says: a heading with the date and the skill, and a table of results. */
export function ghsSessionIn(body: string): Pick<Handoff, 'summary' | 'done' | 'next'> | null {
  if (!HEADING.test(body)) return null;
  const lines = visibleText(body)
    .replace(HEADING, '')
    .split('\n')
    .map((line) => line.trim());
  const isRow = (line = ''): boolean => line.startsWith('|');
  const isRule = (line = ''): boolean => isRow(line) && /^[-|: ]+$/.test(line);
  const rows = lines
    .filter((line, at) => isRow(line) && !isRule(line) && !isRule(lines[at + 1]))
    .map((row) => row.split('|').flatMap((cell) => (/^[-—\s]*$/.test(cell) ? [] : cell.trim())));
  const results = (passed: boolean): string[] =>
    rows.filter((cells) => cells.includes('PASS') === passed).map((cells) => cells.join(' · '));
  const summary = lines.filter((line) => line && !isRow(line)).join('\n');
  return { summary, done: results(true), next: results(false) };
}
