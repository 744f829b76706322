// The store's version. Each change adds a line to its file: a new version, then the issues whose entries changed.
import type { IssueKey } from '@issueops/records';
import type { StateFolder } from './state-folder';

const FILE = 'cache/revision';
/** Every prompt reads the file, so it is truncated past this size. */
const MAX_CHARS = 32 * 1024;

const linesOf = (state: StateFolder): string[] => (state.cacheText(FILE) ?? '').split('\n');
const versionOn = (line = ''): string => line.split(' ', 1)[0] ?? '';

export const readVersion = (state: StateFolder): string => versionOn(linesOf(state).at(-1));

/** Call it after saving a change. Pass no issues if no entry changed but sessions should still look for updates. */
export function raiseVersion(state: StateFolder, changed: (IssueKey | null)[] | 'every issue' = []): void {
  const version = Math.random().toString(36).slice(2);
  // Truncating drops all earlier versions. Releases before 0.9.0 replace the file too, with the same effect.
  if (changed === 'every issue' || (state.cacheText(FILE)?.length ?? 0) > MAX_CHARS)
    state.writeCache(FILE, { id: version });
  else state.appendCache(FILE, `\n${[version, ...new Set(changed.map(String))].join(' ')}`);
}

/** Raises the version before `write` too, so that an index is not taken for current if the process dies in between. */
export function changeEntries(state: StateFolder, issues: (IssueKey | null)[], write: () => void): void {
  raiseVersion(state, issues);
  write();
  raiseVersion(state, issues);
}

/** The issues whose entries changed after that version, as text. Null if any of them may have. */
export function changedSince(state: StateFolder, version: string): string[] | null {
  const lines = linesOf(state);
  const at = lines.findLastIndex((line) => versionOn(line) === version);
  return at < 0 ? null : lines.slice(at + 1).flatMap((line) => line.split(' ').slice(1));
}
