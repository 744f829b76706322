import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildSegment, type Document, documentsOf, type SearchIndex } from '@issueops/recall';
import type { MemoryRecord } from '@issueops/records';
import { DamagedIndex, fingerprint, IndexFile, readRevision, writeIndexFile } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { allRecords } from '../read/record-log';

/** Raise it whenever the same records would give other terms or another layout. */
const LAYOUT = 2;
/** The base is built again once this many records, and this share of it, differ from it. */
const DRIFT = { records: 50, share: 0.05 };

/** How the file of recent changes relates to the base file and to the log. */
interface Manifest {
  base: string;
  basis: string;
  outdated: number[];
}

const nameOf = ({ cache }: Workspace, part: 'base' | 'recent'): string => `${cache.folder}/search-${LAYOUT}.${part}`;
const encode = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

function decode<T>(file: IndexFile, key: string): T {
  const bytes = file.get(key);
  if (!bytes) throw new DamagedIndex(`The search index has no ${key}.`);
  return JSON.parse(new TextDecoder().decode(bytes)) as T;
}

/** Changes whenever the log may have: with the cache, or with who is trusted. */
export function basisOf({ state, cache, settings }: Workspace): string {
  const { viewer, permissions } = cache.facts();
  const writers = Object.keys(permissions).filter((login) => permissions[login]?.write);
  return JSON.stringify([readRevision(state), viewer, writers, settings['trust.authors']]);
}

function* segmentWith(documents: Document[], extras: object): Generator<[string, Uint8Array]> {
  for (const [key, value] of Object.entries(extras)) yield [key, encode(value)];
  yield* buildSegment(documents);
}

function readBase(workspace: Workspace): { id: string; prints: number[] } | null {
  const file = new IndexFile(workspace.state, nameOf(workspace, 'base'));
  try {
    return { id: decode(file, 'id'), prints: decode(file, 'prints') };
  } catch (error) {
    if (error instanceof DamagedIndex) return null;
    throw error;
  } finally {
    file.close();
  }
}

/** Brings the index up to date. Only records that differ from the base are read for their words. */
export function saveIndex(workspace: Workspace, records: MemoryRecord[], basis: string, { afresh = false } = {}): void {
  const { state } = workspace;
  const documents = documentsOf(records);
  const prints = documents.map(({ source, found }) =>
    fingerprint(JSON.stringify(found.via ? [source, found] : source)),
  );
  const base = afresh ? null : readBase(workspace);
  const [held, wanted] = [new Set(base?.prints), new Set(prints)];
  const recent = documents.filter((_, at) => !held.has(prints[at] ?? 0));
  const outdated = base?.prints.flatMap((print, at) => (wanted.has(print) ? [] : at)) ?? [];
  const saveRecent = (changed: Document[], manifest: Manifest): void =>
    writeIndexFile(state, nameOf(workspace, 'recent'), segmentWith(changed, { manifest }));

  if (base && recent.length + outdated.length <= Math.max(DRIFT.records, DRIFT.share * held.size))
    return saveRecent(recent, { base: base.id, basis, outdated });
  const id = String(fingerprint(prints.join()));
  writeIndexFile(state, nameOf(workspace, 'base'), segmentWith(documents, { id, prints }));
  saveRecent([], { base: id, basis, outdated: [] });
}

function readSaved<T>(workspace: Workspace, basis: string, read: (index: SearchIndex) => T): [T] | 'stale' | 'damaged' {
  const base = new IndexFile(workspace.state, nameOf(workspace, 'base'));
  const recent = new IndexFile(workspace.state, nameOf(workspace, 'recent'));
  try {
    const manifest = decode<Manifest>(recent, 'manifest');
    if (manifest.basis !== basis || manifest.base !== decode(base, 'id')) return 'stale';
    const parts = [
      { segment: base, outdated: new Set(manifest.outdated) },
      { segment: recent, outdated: new Set<number>() },
    ];
    return [read({ parts })];
  } catch (error) {
    if (error instanceof DamagedIndex) return 'damaged';
    throw error;
  } finally {
    base.close();
    recent.close();
  }
}

export function damagedIndexFiles(workspace: Workspace): string[] {
  const { state } = workspace;
  return [nameOf(workspace, 'base'), nameOf(workspace, 'recent')].filter((name) => {
    const file = new IndexFile(state, name);
    try {
      if (existsSync(join(state.path, name))) file.verify();
      return false;
    } catch (error) {
      if (error instanceof DamagedIndex) return true;
      throw error;
    } finally {
      file.close();
    }
  });
}

/** Reads the index, mending it first if it is behind the log or damaged. Where it cannot be saved, memory serves. */
export function withIndex<T>(workspace: Workspace, read: (index: SearchIndex) => T): T {
  const basis = basisOf(workspace);
  let result = readSaved(workspace, basis, read);
  if (Array.isArray(result)) return result[0];
  const records = allRecords(workspace);
  for (const afresh of result === 'stale' ? [false, true] : [true]) {
    try {
      saveIndex(workspace, records, basis, { afresh });
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
      workspace.state.problems.add(workspace.state.unwritable(error).message);
      break;
    }
    result = readSaved(workspace, basis, read);
    if (Array.isArray(result)) return result[0];
  }
  return read({ parts: [{ segment: new Map(buildSegment(documentsOf(records))), outdated: new Set() }] });
}
