import { marksOf, type MemoryRecord, NOT_RECORDED } from '@issueops/records';
import { escapeMarkdown } from '../own-format';

function fieldsOf(record: MemoryRecord): Record<string, string | string[] | undefined> {
  if (record.kind === 'decision')
    return { What: record.what, Why: record.why, Rejected: record.alternatives, Consequences: record.consequences };
  if (record.kind !== 'handoff')
    return { Says: record.text, Cures: record.error, Priority: record.priority?.toString() };
  const { summary, done, next, deadEnds, decisions, files } = record;
  return { Summary: summary, Done: done, Next: next, 'Dead ends': deadEnds, Decisions: decisions, Files: files };
}

function sectionOf(record: MemoryRecord): string {
  const { ref, kind, status, createdAt, author } = record;
  const fields = Object.entries({
    ...fieldsOf(record),
    'Applies to': record.paths,
    Forbids: record.forbid,
    Links: record.links.map((link) => `${link.relation} ${link.ref}`),
    'Superseded by': record.supersededBy?.ref,
    'Retired because': record.retiredBecause,
    Source: record.url ?? record.source,
  }).flatMap(([label, value]) => {
    if (!value?.length || value === NOT_RECORDED) return [];
    const text = Array.isArray(value)
      ? value.map((item) => `\n- ${escapeMarkdown(item)}`).join('')
      : ` ${escapeMarkdown(value)}`;
    return `**${label}:**${text}`;
  });
  const byline = escapeMarkdown(
    [kind, status, ...marksOf(record), createdAt.slice(0, 10), author].filter(Boolean).join(' · '),
  );
  return [`## ${ref}`, byline, ...fields].join('\n\n');
}

/** One page for people to read. */
export const renderMarkdown = (records: MemoryRecord[]): string =>
  ['# Records', ...records.map(sectionOf)].join('\n\n');
