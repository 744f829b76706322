import {
  clip,
  isFenced,
  isFromFile,
  isProposed,
  type MemoryRecord,
  NOT_RECORDED,
  oneLine,
  readMarkdown,
} from '@issueops/records';
import { escapeMarkdown } from '../own-format';

const BEGIN = '<!-- issueops:begin -->';
const END = '<!-- issueops:end -->';
/** The file is loaded into every session. */
const MAX_BLOCK_CHARS = 8000;

/** Claude Code loads the file that an `@path` names, unless it is in a code span. */
const escapeForAgents = (text: string, max: number): string =>
  clip(oneLine(text), max)
    .replaceAll('`', "'")
    .split(/(@[\w@./~-]*)/)
    .map((part, at) => (at % 2 ? `\`${part}\`` : escapeMarkdown(part)))
    .join('');

/** The active decisions: the team's own before imported ones, and the newest first. */
export function renderAgentsBlock(records: MemoryRecord[]): string {
  const active = records
    .filter((record) => record.kind === 'decision')
    .filter((record) => record.status === 'active' && !isProposed(record))
    .reverse()
    .sort((a, b) => Number(isFromFile(a)) - Number(isFromFile(b)));
  const lines: string[] = [];
  let room = MAX_BLOCK_CHARS - 300;
  for (const { what, why, ref, stale } of active) {
    const statement = escapeForAgents(what, 200);
    const reason =
      why === NOT_RECORDED ? '' : `${/[.!?…。！？]$/.test(statement) ? '' : '.'} Why: ${escapeForAgents(why, 160)}`;
    const line = `- ${statement}${reason} (\`${ref}\`${stale ? `, stale: ${stale}` : ''})`;
    if ((room -= line.length + 2) < 0) break;
    lines.push(line);
  }
  if (lines.length < active.length)
    lines.push(`- ${active.length - lines.length} more: \`issueops list --all --kind decision\``);
  const note = 'Written by `issueops export --format agents-md`, which replaces any edit here.';
  return [BEGIN, '', '## Decisions in force', '', note, '', ...(lines.length ? lines : ['None.']), '', END].join('\n');
}

/** The markers that are on a line of their own, outside any fence. */
function markersIn(text: string): { marker: string; at: number }[] {
  const markers = [];
  let at = /^\xEF\xBB\xBF/.test(text) ? 3 : 0;
  for (const line of readMarkdown(text.slice(at))) {
    const marker = /^ {0,3}(<!-- issueops:(?:begin|end) -->)\s*$/.exec(line.raw)?.[1];
    if (marker && !isFenced(line)) markers.push({ marker, at: text.indexOf(marker, at) });
    at += line.raw.length;
    at += text.startsWith('\r\n', at) ? 2 : 1;
  }
  return markers;
}

/** Puts the block in place of the last one, or at the end. Both are bytes read as Latin-1, so that no other byte changes. */
export function withAgentsBlock(file: string, block: string): string {
  if (file.includes('\0')) throw new Error('It is not UTF-8 text. Save it as UTF-8.');
  const newline = /\r?\n/.exec(file)?.[0] ?? '\n';
  const fitted = block.replaceAll('\n', newline);
  const [begin, end, extra] = markersIn(file);
  if (begin?.marker === BEGIN && end?.marker === END && !extra)
    return file.slice(0, begin.at) + fitted + file.slice(end.at + END.length);
  if (begin)
    throw new Error(`It needs exactly one ${BEGIN} and then one ${END}. Fix those lines, or delete the block.`);
  const appended = file + (file ? newline.repeat(file.endsWith('\n') ? 1 : 2) : '') + fitted + newline;
  if (!markersIn(appended).length) throw new Error('It ends inside a code fence. Close the fence.');
  return appended;
}
