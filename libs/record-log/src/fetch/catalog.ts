// A short note on each cached issue, so that a sync reads only the files that have changed since the last one.
import { isObject } from '@issueops/records';
import type { CachedIssue, Json, Post } from '@issueops/store';
import { entriesOf, type Log, postsWithRecords } from '@issueops/workspace';
import { isMember } from './save-issue';

export interface CatalogEntry {
  number: number;
  /** The stamp of the cache file that the other fields were read from. */
  stamp: string;
  /** When the issue was last fetched whole, in epoch milliseconds. Absent if it holds no records. */
  fetchedAt?: number;
  /** It has a repository-wide record, or one with links. */
  affectsOthers?: boolean;
  /** Those who wrote records there, and whom GitHub does not show as members. */
  strangers?: Post['author'][];
  /** A record is in more than one of its comments. */
  hasCopies?: boolean;
  /** Its file is missing or damaged. No listing would bring its records back. */
  isLost?: boolean;
}

const isCatalog = (value: Json): value is Json & { issues: CatalogEntry[] } =>
  Array.isArray(value.issues) && value.issues.every((each) => isObject(each) && typeof each.number === 'number');

function describe(issue: CachedIssue): Omit<CatalogEntry, 'number' | 'stamp'> {
  const posts = postsWithRecords([issue]);
  const entries = posts.flatMap(entriesOf);
  if (!entries.length) return {};
  const strangers = new Map(
    posts.flatMap((post) => (isMember(post) ? [] : [[post.author.login, post.author] as const])),
  );
  return {
    fetchedAt: Date.parse(issue.fetchedAt ?? '') || 0,
    ...((issue.key === 'repo' || entries.some(({ scope, links }) => scope === 'cross-issue' || links.length)) && {
      affectsOthers: true,
    }),
    ...(strangers.size > 0 && { strangers: [...strangers.values()] }),
    ...(new Set(entries.map(({ id }) => id)).size < entries.length && { hasCopies: true }),
  };
}

/** Brings the catalog up to date, and passes each issue that has changed to `onChanged`. */
export function readCatalog({ state, cache }: Log, onChanged?: (issue: CachedIssue) => void): CatalogEntry[] {
  const name = `${cache.folder}/catalog.json`;
  const saved = new Map(state.readCache(name, isCatalog)?.issues.map((each) => [each.number, each]));
  const held = [...saved.values()].flatMap(({ number, fetchedAt, isLost }) =>
    fetchedAt !== undefined || isLost ? number : [],
  );
  let hasChanged = false;
  const issues = [...new Set([...held, ...cache.issueNumbers()])].map((number): CatalogEntry => {
    const [known, stamp] = [saved.get(number), cache.stampOf(number)];
    if (known?.stamp === stamp) return known;
    hasChanged = true;
    const issue = cache.issue(number);
    if (issue) onChanged?.(issue);
    return { number, stamp, ...(issue ? describe(issue) : { isLost: true }) };
  });
  if (hasChanged) state.writeCache(name, { issues });
  return issues;
}

/** For issues that have left the repository, whose files are gone for good. */
export function removeFromCatalog({ state, cache }: Log, number: number): void {
  const name = `${cache.folder}/catalog.json`;
  const issues = state.readCache(name, isCatalog)?.issues.filter((each) => each.number !== number);
  if (issues) state.writeCache(name, { issues });
}
