// The one rule for derived data: whoever reads an index first brings it up to the log's version.
import { type Entry, fold, issueOfRef, type MemoryRecord } from '@issueops/records';
import { fingerprint, readVersion, type StateFolder, writeIndexFile } from '@issueops/store';
import type { Log } from '@issueops/workspace';
import { allEntries, issueEntries, targetsOf } from '../read/record-log';
import {
  authorsOf,
  changedAfter,
  decode,
  encode,
  fileName,
  type Index,
  type IndexFiles,
  isCurrent,
  keyNamed,
  type Manifest,
  type Row,
  Rows,
  valuesOf,
  withSavedIndex,
} from './saved-index';

export interface IndexKind {
  /** Give it a new name whenever the same records would give other keys or values. */
  name: string;
  /** Some of its lists are truncated and shrink as records end, so each full scan rebuilds its base. */
  isCapped?: boolean;
  /** `records` are all those of some issues, and of every issue that is linked to one of them. */
  build: (records: MemoryRecord[]) => Iterable<[key: string, value: Uint8Array]>;
}

export interface ReadOptions {
  /** Read the whole log, which also finds changes that the store did not make, such as an edit by hand. */
  fullScan?: boolean;
  /** Return null instead of rebuilding the index of a large log. */
  quick?: boolean;
}

/** With less time than this left, as in a hook, an update gives up once it has read `MAX_QUICK_ENTRIES`. */
const MIN_TIME_MS = 5_000;
const MAX_QUICK_ENTRIES = 3000;
/** The base is built again once `recent` would hold more than both this many entries and this share of the base's. */
const MAX_RECENT = { entries: 200, share: 0.05 };

class TooManyEntries extends Error {}

/** Folds the entries, or returns null as soon as there are more than `maxEntries`. */
function foldUpTo(maxEntries: number, source: Iterable<Entry[]>): MemoryRecord[] | null {
  const entries: Entry[] = [];
  for (const some of source) {
    if (entries.length + some.length > maxEntries) return null;
    for (const entry of some) entries.push(entry);
  }
  return fold(entries);
}

const linkedFrom = (entry: Entry): string[] => targetsOf(entry).map(({ ref }) => String(issueOfRef(ref)));

/** The entries of `issues`. A link can change a record's status, so linked issues are added to the set and read too. */
function* entriesAround(log: Log, saved: Index, issues: Set<string>): Generator<Entry[]> {
  const drafts = log.outbox.drafts().map(({ entry }) => entry);
  for (const issue of issues) {
    const key = keyNamed(issue);
    const entries = [...issueEntries(log, key), ...drafts].filter((entry) => entry.issue === key);
    for (const other of [...valuesOf<string>(saved, `linked ${issue}`), ...entries.flatMap(linkedFrom)])
      issues.add(other);
    yield entries;
  }
}

function fingerprintsOf(records: MemoryRecord[]): Map<string, number> {
  const byIssue = new Map<string, number>();
  for (const record of records)
    byIssue.set(String(record.issue), fingerprint(`${byIssue.get(String(record.issue))} ${JSON.stringify(record)}`));
  return byIssue;
}

/** Compares the whole log with the base, for when the version cannot tell what changed. */
function differingIssues({ base }: Index, records: MemoryRecord[]): string[] {
  const [before, now] = [new Map(decode<Row<number>[]>(base, 'fingerprints')), fingerprintsOf(records)];
  return [...before.keys(), ...now.keys()].filter((issue) => before.get(issue) !== now.get(issue));
}

/** What every index holds besides its own keys. */
function* contentOf(kind: IndexKind, records: MemoryRecord[], manifest: Manifest): Generator<[string, Uint8Array]> {
  const rows = new Rows();
  for (const record of records)
    for (const other of new Set(linkedFrom(record))) {
      const issue = String(record.issue);
      if (other === issue) continue;
      rows.add(`linked ${issue}`, issue, other);
      rows.add(`linked ${other}`, issue, issue);
    }
  yield ['manifest', encode(manifest)];
  if (!kind.isCapped) yield ['fingerprints', encode([...fingerprintsOf(records)])];
  yield* rows.encoded();
  yield* kind.build(records);
}

/** False if the folder cannot be written, which is reported. */
function save(state: StateFolder, name: string, content: Iterable<[string, Uint8Array]>): boolean {
  try {
    writeIndexFile(state, name, content);
    return true;
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    state.problems.add(state.unwritable(error).message);
    return false;
  }
}

/** It takes no lock. Files are replaced whole and carry their version, so the loser of a race is only out of date. */
function update(
  log: Log,
  kind: IndexKind,
  saved: Index | null,
  files: IndexFiles,
  { fullScan, quick }: ReadOptions,
): Index {
  // Read before the log, so that a change in between makes the next reader update the index again.
  const stamp = { version: readVersion(log.state), authors: authorsOf(log) };
  const isShortOfTime = (log.deadline ?? Infinity) - Date.now() < MIN_TIME_MS;
  const maxEntries = isShortOfTime || quick ? MAX_QUICK_ENTRIES : Infinity;
  let whole: MemoryRecord[] | null = null;
  const wholeLog = (): MemoryRecord[] => {
    whole ??= foldUpTo(maxEntries, allEntries(log));
    if (!whole) throw new TooManyEntries();
    return whole;
  };

  const changed = saved && !fullScan ? changedAfter(log, saved) : null;
  if (saved && (changed || !kind.isCapped)) {
    const issues = new Set([...saved.manifest.recentIssues, ...(changed ?? differingIssues(saved, wholeLog()))]);
    const maxRecent = Math.max(MAX_RECENT.entries, MAX_RECENT.share * saved.manifest.baseRecords);
    const records = foldUpTo(isShortOfTime ? maxEntries : maxRecent, entriesAround(log, saved, issues));
    if (records) {
      const manifest = { ...saved.manifest, ...stamp, recentIssues: [...issues] };
      const recent = new Map(contentOf(kind, records, manifest));
      files.recent.close();
      save(log.state, fileName(log.cache, kind.name, 'recent'), recent);
      return { base: saved.base, recent, manifest };
    }
    if (isShortOfTime) throw new TooManyEntries();
  }

  const records = wholeLog();
  const manifest = { ...stamp, baseId: Math.random(), baseRecords: records.length, recentIssues: [] };
  files.base.close();
  files.recent.close();
  const isSaved = save(log.state, fileName(log.cache, kind.name, 'base'), contentOf(kind, records, manifest));
  if (isSaved) log.state.removeCache(fileName(log.cache, kind.name, 'recent'));
  return { base: isSaved ? files.base : new Map(contentOf(kind, records, manifest)), recent: new Map(), manifest };
}

/** Reads an index that agrees with the log. Null if it is stale and there is no time to update it. */
export function readIndex<T>(
  log: Log,
  kind: IndexKind,
  read: (index: Index) => T,
  options: ReadOptions = {},
): T | null {
  try {
    return withSavedIndex(log, kind.name, (saved, files) =>
      read(saved && !options.fullScan && isCurrent(log, saved) ? saved : update(log, kind, saved, files, options)),
    );
  } catch (error) {
    if (error instanceof TooManyEntries) return null;
    throw error;
  }
}
