import type { ChangedFile } from '@issueops/github';
import type { ChangeFinding } from '@issueops/lookup';
import { count } from '@issueops/recall';
import {
  clip,
  escapeText,
  headline,
  marksOf,
  type MemoryRecord,
  NOT_RECORDED,
  oneLine,
  redact,
} from '@issueops/records';
import type { Relevant } from './relevant-decisions';

/** Leaves room under GitHub's limit for the marker, headings and remarks, even if the limit counts bytes. */
const MAX_BYTES = 60_000;
const MAX_FILES = 5;
const MAX_REJECTED = 5;
const MAX_FINDINGS = 10;

/** Each field gets its own list item, so unclosed Markdown in it cannot affect the next line. */
const field = (label: string, text: string): string[] =>
  text && text !== NOT_RECORDED ? [escapeText(`  - ${label}: ${clip(oneLine(text), 500)}`)] : [];

/** File names are untrusted. A code span prevents links, and escaping prevents mentions of bots. */
const code = (text: string, max = 200): string =>
  escapeText(`\`${clip(redact(text).replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, ' '), max).replaceAll('`', "'")}\``);

const nameOf = ({ ref, url }: MemoryRecord): string => (url ? `[${code(ref)}](${url})` : code(ref));

function filesLine(files: ChangedFile[]): string[] {
  const names = files
    .slice(0, MAX_FILES)
    .map(({ path, renamedFrom }) => (renamedFrom ? `${code(renamedFrom)} → ${code(path)}` : code(path)));
  const more = files.length > MAX_FILES ? ` and ${files.length - MAX_FILES} more` : '';
  return names.length ? [`  - Changed here: ${names.join(', ')}${more}`] : [];
}

function itemOf({ decision, files, linked }: Relevant): string {
  const { what, why, alternatives } = decision;
  // A linked issue is this pull request's own work, so it is not marked as in progress.
  const marks = marksOf(linked ? { ...decision, inProgress: undefined } : decision).join(', ');
  const unshown = alternatives.length - MAX_REJECTED;
  return [
    `- ${nameOf(decision)}${marks && ` (${marks})`}${escapeText(`: ${clip(oneLine(what), 500)}`)}`,
    ...field('Why', why),
    ...alternatives.slice(0, MAX_REJECTED).flatMap((option) => field('Rejected', option)),
    ...(unshown > 0 ? [`  - and ${unshown} more rejected`] : []),
    ...filesLine(files),
  ].join('\n');
}

/** The model has read a stranger's text, so its words are shown as code too. */
function findingItem({ file, line, text, forbidden, problem, record }: ChangeFinding): string {
  const cause = forbidden === null ? `Claude's judgement: ${code(problem, 400)}` : `Forbidden: ${code(forbidden)}`;
  return [
    `- ${nameOf(record)}${escapeText(`: ${clip(headline(record), 300)}`)}`,
    `  - ${code(`${file}:${line}`)} adds ${code(text)}`,
    `  - ${cause}`,
  ].join('\n');
}

/** The text has no record marker, so it is never parsed as a record. `gaps` are our notes on what was not read. */
export function decisionsMarkdown(relevant: Relevant[], findings: ChangeFinding[], gaps: string[]): string {
  const broken = findings.slice(0, MAX_FINDINGS).map(findingItem);
  if (findings.length > MAX_FINDINGS) broken.push(`- and ${findings.length - MAX_FINDINGS} more, in the job's log`);
  const [linked, earlier]: [string[], string[]] = [[], []];
  let size = Buffer.byteLength(broken.join('\n'));
  for (const each of relevant) {
    const item = itemOf(each);
    size += Buffer.byteLength(item) + 1;
    if (size > MAX_BYTES) break;
    (each.linked ? linked : earlier).push(item);
  }
  const left = relevant.length - linked.length - earlier.length;
  const section = (heading: string, items: string[]): string[] => (items.length ? [heading, items.join('\n')] : []);
  const overflow = `${count(left, 'more decision')} did not fit. \`issueops list\` and \`issueops why <path>\` show them.`;
  return [
    ...section('### Added lines that break a decision', broken),
    ...section('### Decided for this work', linked),
    ...section('### Earlier decisions about these files', earlier),
    ...(left ? [overflow] : []),
    ...gaps,
  ].join('\n\n');
}

/** The decisions that such a text names. */
export const refsIn = (markdown: string): string[] => markdown.match(/(?<=^- \[?`)[^`\n]+/gm) ?? [];
