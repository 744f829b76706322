import { type Amendment, defaultMetadata, derivedId, type Entry, type EntryBase, refOf } from '@issueops/records';

/** The default fields of a record from another tool. */
export function baseOf(id: string, slug: string, createdAt: string): EntryBase {
  return { id, slug, issue: null, author: null, createdAt, url: null, ...defaultMetadata(), delivery: 'local' };
}

export const endingId = (id: string): string => derivedId(id, 'ending');

/** Other tools keep a status on the record. In our log, the status is an amendment. */
export function endingOf(entry: Entry, status: 'archived' | 'resolved', reason: string): Amendment {
  const { issue, author, url, delivery, commentId, source } = entry;
  const id = endingId(entry.id);
  return {
    ...baseOf(id, `ends-${id}`, entry.createdAt),
    issue,
    author,
    url,
    delivery,
    commentId,
    source,
    status,
    reason,
    kind: 'amendment',
    target: { id: entry.id, ref: refOf(entry) },
  };
}

/** An ISO date or time. One with no zone is read as UTC, so that every machine reads it alike. */
export function isoTime(value: unknown): string | null {
  const pattern = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;
  const [, day, time = '00:00', zone = 'Z'] = (typeof value === 'string' && pattern.exec(value.trim())) || [];
  return day ? new Date(`${day}T${time}${zone}`).toJSON() : null;
}
