import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Segment } from '@issueops/recall';
import { derivedId, type MemoryRecord } from '@issueops/records';
import { DamagedIndex, IndexFile } from '@issueops/store';
import { type Adr, adrKeys, asInFile, type TwinFinder } from '../read/adr-copies';
import { type AdrContext, adrFiles } from '../read/adr-files';
import { decode, logVersion, type Row } from './saved-index';

// The ADRs of one work tree, as records. They are no part of the log, since each branch has its own.

/** What reading the files gave. */
export interface AdrSummary {
  total: number;
  inForce: number;
  /** The files that could not be read, each with the cause. */
  failures: string[];
  /** What was guessed or left out in the others. */
  remarks: { path: string; message: string }[];
  skipped: { path: string; reason: string }[];
}

/** Give it a new name whenever the same files would give other records. */
export const adrIndexName = ({ checkout }: AdrContext): string => `cache/adrs-2.${derivedId(checkout.root)}`;

/** Changes with the log, and whenever the ADRs have been read again. It looks at no ADR, so every prompt can ask. */
export function knowledgeVersion(context: AdrContext): string {
  const index = join(context.state.path, adrIndexName(context));
  // Unlike `statSync`, `existsSync` does not throw at a folder that cannot be read.
  return logVersion(context) + (existsSync(index) ? ` ${statSync(index, { throwIfNoEntry: false })?.mtimeMs}` : '');
}

/** Indexes that could not be saved, as in a folder that cannot be written. They serve the process that built them. */
export const unsavedAdrIndexes = new Map<string, Segment>();

export function needsAdrIndex(context: AdrContext): boolean {
  const { files, problems } = adrFiles(context);
  return files.length + problems.length > 0;
}

/** Runs `read` on the index if it agrees with the files, and otherwise on null. `indexAdrs` brings it up to date. */
export function withAdrIndex<T>(context: AdrContext, read: (index: Segment | null) => T): T {
  if (!needsAdrIndex(context)) return read(null);
  const { stamp } = adrFiles(context);
  const unsaved = unsavedAdrIndexes.get(stamp);
  if (unsaved) return read(unsaved);
  const file = new IndexFile(context.state, adrIndexName(context));
  let isCurrent = false;
  try {
    isCurrent = file.exists() && decode(file, 'stamp') === stamp;
    return read(isCurrent ? file : null);
  } catch (error) {
    if (!(error instanceof DamagedIndex)) throw error;
    file.close();
    context.state.removeCache(adrIndexName(context));
    if (isCurrent) context.state.problems.add('The index of the ADRs was damaged, so they are missing this once.');
    return read(null);
  } finally {
    file.close();
  }
}

/** Null if there are no ADR files, or they have changed since they were read. */
export const adrSummary = (context: AdrContext): AdrSummary | null =>
  withAdrIndex(context, (index) => (index && decode<AdrSummary>(index, 'summary')) ?? null);

export const areAdrsIndexed = (context: AdrContext): boolean =>
  !needsAdrIndex(context) || withAdrIndex(context, (index) => index !== null);

/** `rowsAt` reads a search index, which lists each record that came from a file under its `adrKeys`. */
export const twinFinder =
  (rowsAt: (key: string) => Adr[]): TwinFinder =>
  (record) =>
    adrKeys(record).flatMap((key) => rowsAt(`from file ${key}`))[0];

export const inPlaceFinder = (index: Segment): TwinFinder =>
  twinFinder((key) => decode<Row<Adr>[]>(index, key)?.map(([, adr]) => adr) ?? []);

export const allAdrs = (context: AdrContext): Adr[] =>
  withAdrIndex(context, (index) => (index && decode<Adr[]>(index, 'records')) ?? []);

/** The same records, with each imported ADR as its file has it now. */
export function asInFiles(context: AdrContext, records: MemoryRecord[]): MemoryRecord[] {
  if (!records.some(({ source }) => source)) return records;
  return withAdrIndex(context, (index) =>
    index ? records.map((record) => asInFile(record, inPlaceFinder(index))) : records,
  );
}

/** The whole log, and before it the ADRs that it has no copy of. */
export function withAdrs(context: AdrContext, log: MemoryRecord[]): MemoryRecord[] {
  const adrs = allAdrs(context);
  if (!adrs.length) return log;
  const imported = new Set(log.filter(({ source }) => source).flatMap(adrKeys));
  return [...adrs.filter((adr) => !adrKeys(adr).some((key) => imported.has(key))), ...asInFiles(context, log)];
}
