import type { PageRecord } from '@issueops/interop';
import { clip, marksOf, NOT_RECORDED, oneLine, SEEMS_REVERSED } from '@issueops/records';

export interface Field {
  label: string;
  style: 'prose' | 'list' | 'options' | 'code';
  items: string[];
}

const MAX_TITLE_CHARS = 200;

function field(label: string, style: Field['style'], value?: string | string[] | null): Field[] {
  const items = [value ?? []].flat().filter((item) => item && item !== NOT_RECORDED);
  return items.length ? [{ label, style, items }] : [];
}

function contentOf(record: PageRecord): Field[] {
  if (record.kind === 'decision')
    return [
      ...field('Why', 'prose', record.why),
      ...field('Rejected', 'options', record.alternatives),
      ...field('Consequences', 'prose', record.consequences),
    ];
  if (record.kind !== 'handoff')
    return [...field('Cures', 'code', record.error), ...field('Priority', 'prose', record.priority?.toString())];
  const commits = record.commits.map(({ sha, subject }) => `\`${sha.slice(0, 7)}\` ${subject}`);
  const checks = record.checks.map(({ command, passed }) => `\`${command}\` ${passed ? 'passed' : 'failed'}`);
  return [
    ...field('Done', 'list', record.done),
    ...field('Next', 'list', record.next),
    ...field('Dead ends', 'list', record.deadEnds),
    ...field('Commits', 'list', commits),
    ...field('Checks', 'list', checks),
    ...field('Files', 'code', record.files),
    ...field('Branch', 'code', record.branch),
  ];
}

function notesOn(record: PageRecord): string[] {
  return [
    ...(record.confirmed ? [] : ['a model wrote this, and nobody has confirmed it']),
    ...(record.maybeReversedBy ? [SEEMS_REVERSED] : []),
    ...marksOf(record),
  ];
}

/** What a card shows. If the statement is too long for a title, its first line is the title and the text is below. */
export function titleAndFields(record: PageRecord): { title: string; fields: Field[] } {
  const statement = record.kind === 'decision' ? record.what : record.kind === 'handoff' ? record.summary : record.text;
  const [first = '', ...rest] = statement.trim().split('\n');
  const fits = rest.length === 0 && first.length <= MAX_TITLE_CHARS;
  const isWhole = fits || (statement.length <= MAX_TITLE_CHARS && !/\n\s*\n/.test(statement));
  const more = first.length <= MAX_TITLE_CHARS && !rest[0]?.trim() ? rest.join('\n').trim() : statement;
  return {
    title: isWhole ? oneLine(statement) : clip(first, MAX_TITLE_CHARS),
    fields: [
      ...field('What', 'prose', isWhole ? null : more),
      ...contentOf(record),
      ...field('Note', 'prose', notesOn(record).join('; ')),
      ...field('Ended because', 'prose', record.retiredBecause),
      ...field('Applies to', 'code', record.currentPaths ?? record.paths),
      ...field('Forbids', 'code', record.forbid),
      ...field('Source', 'code', record.source),
    ],
  };
}
