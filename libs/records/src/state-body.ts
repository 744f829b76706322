import { COMMENT_LIMIT } from './comment/render';
import { headline } from './content';
import type { MemoryRecord } from './entry';
import { escapeText } from './markdown/escape';
import { redact } from './redaction/redact';
import { clip, plainCharacters } from './text';

const MARKER = '<!-- issueops:state -->';
const INTRODUCTION =
  'issueops keeps the records that belong to the whole repository as comments on this issue. ' +
  'This description is regenerated from them, so an edit here is lost: to correct a record, edit its comment.';
const TABLE_HEAD = '| Kind | Record | What it says |\n| --- | --- | --- |';
const MAX_CELL = 200;
const ROOM_FOR_COUNT = 100;

export function isStateBody(body: string): boolean {
  return body.trimStart().startsWith(MARKER);
}

/** Lists only what is published, since the body is as public as a comment. Blockers first, then the newest. */
export function renderStateBody(records: MemoryRecord[]): string {
  const shown = records
    .filter(({ status, delivery, confirmed }) => status === 'active' && delivery === 'published' && confirmed)
    .reverse();
  const rows = ['blocker', 'decision'].flatMap((kind) => shown.filter((record) => record.kind === kind));
  let body = `${MARKER}\n\n${INTRODUCTION}\n\n`;
  if (rows.length === 0) return `${body}There are no active decisions or blockers.`;

  body += TABLE_HEAD;
  for (const [index, record] of rows.entries()) {
    const row = `\n${rowOf(record)}`;
    if (body.length + row.length > COMMENT_LIMIT - ROOM_FOR_COUNT) {
      return `${body}\n\n${rows.length - index} more did not fit. \`issueops list --issue repo\` shows them all.`;
    }
    body += row;
  }
  return body;
}

function rowOf(record: MemoryRecord): string {
  const name = `\`${clip(record.ref, MAX_CELL)}\``;
  const link = record.url && /^https?:\/\/[^\s()<>|@]+$/.test(record.url) ? `[${name}](${record.url})` : name;
  const summary = escapeText(clip(redact(plainCharacters(headline(record))), MAX_CELL)).replaceAll('|', '\\|');
  return `| ${record.kind === 'blocker' ? 'Blocker' : 'Decision'} | ${link} | ${summary} |`;
}
