import type { MemoryRecord } from '@issueops/records';
import { type StoredAt, undatedAmong } from '../importers/undated';
import { portable } from '../own-format';

/** A record as the ranking reads it. So `paths` are as they were recorded. */
export type PageRecord = MemoryRecord & {
  /** The paths under their present names, if those differ. */
  currentPaths?: string[];
};

export interface PageIssue {
  title: string | null;
  url: string | null;
}

/** All that the page's script is given. Records are in the fold's order, by which the ranking breaks ties. */
export interface PageData {
  repository: string;
  /** By number. */
  issues: Record<string, PageIssue>;
  records: PageRecord[];
}

export interface PageSource {
  repository: string;
  records: (MemoryRecord & { currentPaths: string[] })[];
  describe(issue: number): PageIssue;
  storedAt: StoredAt;
}

const httpUrl = (url: string | null): string | null => (url && /^https?:\/\//i.test(url) ? url : null);

/** The page is for sharing. It gets the fields of the JSON export and the status, but no session and nobody's folders. */
function shared(record: PageSource['records'][number]): PageRecord {
  const { ref, status, confirmed, delivery, supersededBy, maybeReversedBy, retiredBecause } = record;
  const { stale, inProgress, issueClosed, undated, paths, currentPaths } = record;
  return {
    ...(portable({ ...record, sessionId: undefined, commentId: undefined }) as MemoryRecord),
    ref,
    status,
    confirmed,
    delivery,
    supersededBy,
    maybeReversedBy,
    retiredBecause,
    stale,
    inProgress,
    issueClosed,
    undated,
    ...(currentPaths.join('\n') !== paths.join('\n') && { currentPaths }),
    source: record.source?.replace(/^(?:[a-z]:|~|\.\.)?[\\/](?:.*[\\/])?/i, ''),
    url: httpUrl(record.url),
  };
}

export function pageData({ repository, records, describe, storedAt }: PageSource): PageData {
  const undated = undatedAmong(records, storedAt);
  const numbers = new Set(records.flatMap(({ issue }) => (typeof issue === 'number' ? issue : [])));
  const issues = [...numbers].map((number) => {
    const { title, url } = describe(number);
    return [number, { title, url: httpUrl(url) }] as const;
  });
  return {
    repository,
    issues: Object.fromEntries(issues),
    records: records.map((record) => ({ ...shared(record), ...(undated.has(record) && { undated: true }) })),
  };
}
