import { cleanEntry, type Entry, groupBy, headline, type Target } from '@issueops/records';
import { endingOf } from './foreign-entry';
import type { ParsedFile } from './importers/importer';

const textKeyOf = (entry: Entry): string =>
  `${entry.source?.split(/[\\/]/).at(-1)} ${headline(entry).normalize('NFKC').toLowerCase().replace(/\s/g, '')}`;

function withIds(entries: Entry[], ids: Map<string, string>): Entry[] {
  const renamed = <T extends Pick<Target, 'id'>>(each: T): T => ({ ...each, id: ids.get(each.id) ?? each.id });
  const records = new Map(entries.map((entry) => [entry.id, renamed(entry)]));
  return entries.map((entry) => {
    if (entry.kind !== 'amendment') return { ...renamed(entry), links: entry.links.map(renamed) };
    const record = records.get(entry.target.id);
    return record && entry.status ? endingOf(record, entry.status, entry.reason) : entry;
  });
}

/**
 * Some formats' ids are derived from the text, so reformatting a title or a time changes the id. This gives such a
 * record the id of its first import. `now` is the time that undated records were given.
 */
export function withFirstIds(
  readings: ParsedFile[],
  log: Entry[],
  now: string,
  secrets?: readonly string[],
): ParsedFile[] {
  if (!readings.some(({ hasIdsFromText }) => hasIdsFromText)) return readings;
  const existing = new Set(log.map(({ id }) => id));
  const read = new Set(readings.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const unread = log.filter(({ kind, source, id }) => kind === 'decision' && source && !read.has(id));
  const unclaimed = groupBy(unread, textKeyOf);

  const claim = (entry: Entry): Entry | undefined => {
    const alike: Entry[] = unclaimed.get(textKeyOf(entry)) ?? [];
    const at = alike.findIndex(
      ({ issue, source, createdAt }) =>
        (entry.issue ?? issue) === issue &&
        (entry.createdAt === now ? source === entry.source : Date.parse(createdAt) === Date.parse(entry.createdAt)),
    );
    return at < 0 ? undefined : alike.splice(at, 1)[0];
  };
  return readings.map((reading) => {
    if (!reading.hasIdsFromText) return reading;
    const ids = new Map<string, string>();
    for (const entry of reading.entries) {
      const first = entry.kind === 'decision' && !existing.has(entry.id) && claim(cleanEntry(entry, secrets));
      if (first) ids.set(entry.id, first.id);
    }
    return ids.size ? { ...reading, entries: withIds(reading.entries, ids) } : reading;
  });
}
