import { clip, groupBy, headline, marksOf, type MemoryRecord, NOT_RECORDED, type Relation } from '@issueops/records';

export interface PageField {
  label: string;
  style: 'prose' | 'list' | 'options' | 'code';
  items: string[];
}

export interface PageRecord extends Pick<MemoryRecord, 'ref' | 'kind' | 'status' | 'category' | 'author' | 'tags'> {
  title: string;
  day: string;
  url: string | null;
  fields: PageField[];
  /** `to` is an index into `PageData.records`, or null when the page lacks that record. */
  links: { relation: Relation; ref: string; to: number | null }[];
  /** An index into `PageData.issues`. */
  issue: number;
}

export interface PageIssue {
  name: string;
  title: string | null;
  url: string | null;
}

/** All that the page's script is given. Records are in reading order: by issue, the latest first. */
export interface PageData {
  repository: string;
  issues: PageIssue[];
  records: PageRecord[];
}

export interface PageSource {
  repository: string;
  records: MemoryRecord[];
  describe(issue: number): { title: string | null; url: string | null };
}

const MAX_TITLE_CHARS = 200;

const httpUrl = (url: string | null): string | null => (url && /^https?:\/\//i.test(url) ? url : null);

function field(label: string, style: PageField['style'], value?: string | string[] | null): PageField[] {
  const items = [value ?? []].flat().filter((item) => item && item !== NOT_RECORDED);
  return items.length ? [{ label, style, items }] : [];
}

function contentOf(record: MemoryRecord): PageField[] {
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

/** If the statement is too long for a title, its first line is the title and the text is shown below. */
function titleAndFields(record: MemoryRecord): Pick<PageRecord, 'title' | 'fields'> {
  const statement = record.kind === 'decision' ? record.what : record.kind === 'handoff' ? record.summary : record.text;
  const [first = '', ...rest] = statement.trim().split('\n');
  const fits = rest.length === 0 && first.length <= MAX_TITLE_CHARS;
  const isWhole = fits || (statement.length <= MAX_TITLE_CHARS && !/\n\s*\n/.test(statement));
  const more = first.length <= MAX_TITLE_CHARS && !rest[0]?.trim() ? rest.join('\n').trim() : statement;
  return {
    title: isWhole ? headline(record) : clip(first, MAX_TITLE_CHARS),
    fields: [
      ...field('What', 'prose', isWhole ? null : more),
      ...contentOf(record),
      ...field('Note', 'prose', marksOf(record).join(', ')),
      ...field('Ended because', 'prose', record.retiredBecause),
      ...field('Applies to', 'code', record.paths),
      // The page is for sharing, and an absolute path would show someone's folders.
      ...field('Source', 'code', record.source?.replace(/^(?:[a-z]:)?[\\/].*[\\/]/i, '')),
    ],
  };
}

export function pageData({ repository, records, describe }: PageSource): PageData {
  const newestFirst = records.toReversed().sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt));
  const groups = groupBy(newestFirst, ({ issue }) => issue);
  const ordered = [...groups.values()].flatMap((group, issue) => group.map((record) => ({ record, issue })));
  const byId = new Map(ordered.map(({ record }, at) => [record.id, at]));
  const byRef = new Map(ordered.map(({ record }, at) => [record.ref, at]));
  return {
    repository,
    issues: [...groups.keys()].map((key) => {
      if (typeof key !== 'number') return { name: key ? 'Whole repository' : 'No issue', title: null, url: null };
      const { title, url } = describe(key);
      return { name: `#${key}`, title, url: httpUrl(url) };
    }),
    records: ordered.map(({ record, issue }) => {
      const { ref, kind, status, category, author, tags } = record;
      return {
        ...{ ref, kind, status, category, author, tags, issue },
        ...titleAndFields(record),
        day: record.createdAt.slice(0, 10),
        url: httpUrl(record.url),
        links: record.links.map(({ id, ref, relation }) => ({
          relation,
          ref,
          to: byId.get(id) ?? byRef.get(ref) ?? null,
        })),
      };
    }),
  };
}
