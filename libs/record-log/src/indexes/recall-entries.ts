import { recallLine, signatureOf } from '@issueops/recall';
import { fixedPart, groupBy, isInForce, isRule, type MemoryRecord } from '@issueops/records';
import { type Index, type Rows, valuesOf } from './saved-index';

/** A record's line, ready for a hook to show, and the globs or error lines that bring it up. */
export interface RecallEntry {
  id: string;
  ref: string;
  when: string[];
  line: string;
  createdAt: string;
  /** On a fix, whose `when` holds no paths. */
  paths?: string[];
}

/** No path starts with a slash, so this key is free for the fixes. */
export const FIXES_KEY = '/fixes';
/** Every file hook under a folder reads its entries, so only the newest are kept. `why` shows them all. */
const MAX_PER_FOLDER = 30;

const HAS_PATHS = 'has paths';
const maxFor = (key: string): number => (key === FIXES_KEY ? Infinity : MAX_PER_FOLDER);

/** Indexes the records that hooks recall automatically: by the folder or file that they cover, or the error they fix. */
export function addRecallEntries(rows: Rows, records: MemoryRecord[]): void {
  for (const record of records.filter(isInForce).reverse()) {
    const add = (key: string, when: string[]): void => {
      const { id, ref, issue, postedAt, createdAt } = record;
      const paths = key === FIXES_KEY ? record.paths : undefined;
      if (when.length && rows.count(`recall ${key}`) < maxFor(key))
        rows.add(`recall ${key}`, issue, {
          id,
          ref,
          when,
          line: recallLine(record),
          createdAt: postedAt ?? createdAt,
          paths,
        } satisfies RecallEntry);
    };
    if (record.kind === 'fix') add(FIXES_KEY, signatureOf(record.error ?? ''));
    if (!isRule(record)) continue;
    if (record.paths.length && !rows.count(HAS_PATHS)) rows.add(HAS_PATHS, record.issue, true);
    for (const [key, globs] of groupBy(record.paths, fixedPart)) add(key, globs);
  }
}

/** Newest first. */
export const recallEntriesAt = (index: Index, key: string): RecallEntry[] =>
  valuesOf<RecallEntry>(index, `recall ${key}`)
    .sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt))
    .slice(0, maxFor(key));

/** False if no decision or directive names a path, so that no file can bring one up. */
export const mayCoverFiles = ({ base, recent }: Index): boolean =>
  Boolean(base.get(HAS_PATHS) ?? recent.get(HAS_PATHS));
