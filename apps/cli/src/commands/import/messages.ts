import { some } from '@issueops/recall';
import { groupBy, type MemoryRecord, oneLine, plainCharacters } from '@issueops/records';
import type { Skipped } from './source-files';

const MAX_NAMES = 8;

/** A file's name can hold anything, and must not reach the terminal as it is. */
const listOf = (names: string[]): string => oneLine(plainCharacters(some(names, MAX_NAMES)));

const pathsOf = (files: { path: string }[]): string => listOf(files.map(({ path }) => path));

export const skippedLines = (skipped: Skipped[]): string[] =>
  [...groupBy(skipped, ({ reason }) => reason)].map(([reason, files]) => `Skipped (${reason}): ${pathsOf(files)}`);

/** One line for each remark, however many files it is about. */
export const remarkLines = (remarks: { path: string; message: string }[]): string[] =>
  [...groupBy(remarks, ({ message }) => message)].map(([message, files]) => `${pathsOf(files)}: ${message}`);

export function keptLines(refs: string[]): string[] {
  const [ref, another] = refs;
  if (!ref) return [];
  return [
    another
      ? `${listOf(refs)} differ from their files and stay as they are. To replace one, record another with --supersedes.`
      : `${ref} differs from its file and stays as it is. To replace it, record another with --supersedes ${ref}.`,
  ];
}

/** Records that were imported earlier from files which are skipped. They stay, since the file may have been named. */
export function leftOverLines(records: MemoryRecord[], skipped: Skipped[]): string[] {
  const paths = new Set(skipped.map(({ path }) => path));
  const refs = records.flatMap(({ ref, source = '', status }) => (status === 'active' && paths.has(source) ? ref : []));
  return refs.length
    ? [`Imported earlier from a skipped file: ${listOf(refs)}. To end one, run \`issueops retire\`.`]
    : [];
}
