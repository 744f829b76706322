// An index is two files. `base` was built from the whole log, and `recent` from the issues that have changed since.
import type { Segment } from '@issueops/recall';
import type { IssueKey } from '@issueops/records';
import { type Cache, changedSince, DamagedIndex, IndexFile, readVersion } from '@issueops/store';
import type { Log } from '@issueops/workspace';

export const LOG_INDEX_NAME = 'log-3';
export const SEARCH_INDEX_NAME = 'search-6';

/** The state of the log that a file was built from. */
export interface Manifest {
  version: string;
  /** `trust.authors`, the one part of the log's state that the store does not see change. */
  authors: string;
  /** Identifies the base, so that `recent` is only read with the base that it was built on. */
  baseId: number;
  baseRecords: number;
  /** The issues whose records are in `recent`, and are ignored in `base`. */
  recentIssues: string[];
}

export interface Index {
  base: Segment;
  recent: Segment;
  manifest: Manifest;
}

/** Most keys hold a list of values, each with the issue that it comes from. */
export type Row<T> = [issue: string, value: T];

export const encode = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

export function decode<T>(segment: Segment, key: string): T | undefined {
  const bytes = segment.get(key);
  return bytes && (JSON.parse(Buffer.from(bytes).toString()) as T);
}

/** Collects the rows of an index that is being built. */
export class Rows {
  private readonly byKey = new Map<string, Row<unknown>[]>();

  add(key: string, issue: IssueKey | string | null, value: unknown): void {
    const rows = this.byKey.get(key) ?? [];
    rows.push([String(issue), value]);
    this.byKey.set(key, rows);
  }

  count(key: string): number {
    return this.byKey.get(key)?.length ?? 0;
  }

  *encoded(): Generator<[string, Uint8Array]> {
    for (const [key, rows] of this.byKey) yield [key, encode(rows)];
  }
}

/** A key's current values: those in `recent`, and those in `base` from every other issue. */
export function valuesOf<T>({ base, recent, manifest }: Index, key: string): T[] {
  const kept = decode<Row<T>[]>(base, key)?.filter(([issue]) => !manifest.recentIssues.includes(issue)) ?? [];
  return [...kept, ...(decode<Row<T>[]>(recent, key) ?? [])].map(([, value]) => value);
}

export const authorsOf = ({ settings }: Pick<Log, 'settings'>): string => settings['trust.authors'].join();

/** Changes whenever a running session may need an update or a message. */
export const logVersion = (project: Pick<Log, 'state' | 'settings'>): string =>
  `${readVersion(project.state)} ${authorsOf(project)}`;

/** The issues that changed after the index was built. Null if any of them may have. */
export const changedAfter = (log: Log, { manifest }: Index): string[] | null =>
  manifest.authors === authorsOf(log) ? changedSince(log.state, manifest.version) : null;

export const isCurrent = (log: Log, index: Index): boolean => changedAfter(log, index)?.length === 0;

export const fileName = (cache: Cache, name: string, part: 'base' | 'recent'): string =>
  `${cache.folder}/${name}.${part}`;

/** Close one before replacing it: Windows refuses to while it is open. */
export type IndexFiles = Record<'base' | 'recent', IndexFile>;

/**
 * Runs `work` on the index as it was last saved, which may be out of date. If a file is missing or turns out to be
 * damaged, `work` runs on null instead.
 */
export function withSavedIndex<T>(log: Log, name: string, work: (saved: Index | null, files: IndexFiles) => T): T {
  const base = new IndexFile(log.state, fileName(log.cache, name, 'base'));
  const recent = new IndexFile(log.state, fileName(log.cache, name, 'recent'));
  const files = { base, recent };
  try {
    const built = decode<Manifest>(base, 'manifest');
    const updated = recent.exists() ? decode<Manifest>(recent, 'manifest') : undefined;
    if (updated && updated.baseId === built?.baseId) return work({ base, recent, manifest: updated }, files);
    return work(built ? { base, recent: new Map(), manifest: built } : null, files);
  } catch (error) {
    if (error instanceof DamagedIndex) return work(null, files);
    throw error;
  } finally {
    base.close();
    recent.close();
  }
}

/** Null unless the saved index is current. It updates nothing, so a bundle that needs no more stays small. */
export const readIfCurrent = <T>(log: Log, name: string, read: (index: Index) => T): T | null =>
  withSavedIndex(log, name, (saved) => (saved && isCurrent(log, saved) ? read(saved) : null));

/** The issue that a row or the version file names as text. */
export const keyNamed = (issue: string): IssueKey | null => (issue === 'repo' ? issue : Number(issue) || null);
