import { clip, type MemoryRecord, oneLine } from '@issueops/records';
import { escapeMarkdown } from '../own-format';

export interface AdrFile {
  name: string;
  text: string;
}

/** Dated, so that a folder sorts by time and no file is renamed when another is added. */
const fileNameOf = ({ createdAt, ref, id }: MemoryRecord): string =>
  `${createdAt.slice(0, 10)}-${(ref.length > 120 ? `${ref.slice(0, 100)}-${id}` : ref).replace(/[/~]/g, '-')}.md`;

export const isExportedAdr = (text: string): boolean => /^---\r?\nissueops:\s+\{/.test(text);

export function renderAdrs(records: MemoryRecord[]): AdrFile[] {
  const decisions = records.filter((record) => record.kind === 'decision');
  const names = new Map(decisions.map((record) => [record.ref, fileNameOf(record)]));
  return decisions.map((record) => {
    const { id, slug, issue, author, createdAt, scope, category, tags, paths, forbid, links, url, supersededBy } =
      record;
    const successor = record.status === 'superseded' && names.get(supersededBy?.ref ?? '');
    const facts = {
      issueops: { id, slug, issue, author, createdAt, scope, category, tags, paths, forbid, links, url },
      status: record.status === 'active' ? 'accepted' : successor ? `superseded by ${successor}` : 'deprecated',
      reason: record.retiredBecause ?? (supersededBy && `Superseded by ${supersededBy.ref}`),
      date: createdAt.slice(0, 10),
    };
    // JSON is YAML, and stays on one line whatever the text holds.
    const frontMatter = Object.entries(facts).flatMap(([key, value]) =>
      value ? `${key}: ${JSON.stringify(value)}` : [],
    );
    const rejected = record.alternatives.map((each) => `- ${escapeMarkdown(each)}`).join('\n');
    const parts = [
      ['---', ...frontMatter, '---'].join('\n'),
      `# ${escapeMarkdown(clip(oneLine(record.what.split('\n', 1)[0] ?? ''), 100))}`,
      `## Context\n\n${escapeMarkdown(record.why)}`,
      `## Decision\n\n${escapeMarkdown(record.what)}`,
      rejected && `## Rejected alternatives\n\n${rejected}`,
      `## Consequences\n\n${escapeMarkdown(record.consequences)}`,
    ];
    return { name: fileNameOf(record), text: `${parts.filter(Boolean).join('\n\n')}\n` };
  });
}
