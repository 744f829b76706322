import { parseDocument, stringify } from 'yaml';
import type { MemoryRecord } from '@issueops/records';
import { bodyOf, summaryOf } from './format-record';

/** A Markdown file in the memory folder, other than the index. */
export interface Topic {
  file: string;
  content: string;
  name?: string;
  description?: string;
  /** Set on the files that issueops wrote. */
  owner?: { repository: string; id: string };
}

export function renderTopic(record: MemoryRecord, file: string, type: string, repository: string): string {
  const frontMatter = {
    name: file.replace(/\.md$/, '').replaceAll('_', '-'),
    description: summaryOf(record),
    metadata: { type, issueops: { repository, id: record.id, file } },
  };
  return `---\n${stringify(frontMatter, { lineWidth: 0 })}---\n\n${bodyOf(record)}`;
}

export function readTopic(file: string, content: string): Topic {
  const frontMatter = parseDocument(/^\uFEFF?---\r?\n([^]*?)\r?\n---/.exec(content)?.[1] ?? '');
  const field = (...path: string[]): string | undefined => {
    const value: unknown = frontMatter.getIn(path);
    return typeof value === 'string' ? value : undefined;
  };
  const [repository, id, writtenAs] = ['repository', 'id', 'file'].map((key) => field('metadata', 'issueops', key));
  // A copy that the user saved under another name is the user's.
  const owner = repository && id && writtenAs === file ? { repository, id } : undefined;
  return { file, content, name: field('name'), description: field('description'), owner };
}
