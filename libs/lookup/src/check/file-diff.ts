import { parsePatch, type StructuredPatchHunk } from 'diff';

/** A line of the file as it is after the change. */
export interface DiffLine {
  number: number;
  text: string;
  isAdded: boolean;
}

/** One file's added lines, and the unchanged lines around them. */
export interface FileDiff {
  path: string;
  lines: DiffLine[];
}

const linesOf = (hunks: StructuredPatchHunk[]): DiffLine[] =>
  hunks.flatMap(({ newStart, lines }) =>
    lines
      .filter((line) => !/^[-\\]/.test(line))
      .map((line, at) => ({ number: newStart + at, text: line.slice(1).trimEnd(), isAdded: line.startsWith('+') })),
  );

export const addedLines = ({ lines }: FileDiff): DiffLine[] => lines.filter(({ isAdded }) => isAdded);

/** The files of git's diff that gained a line. */
export const parseDiff = (diff: string): FileDiff[] =>
  parsePatch(diff)
    .map(({ newFileName = '', hunks }) => ({ path: newFileName.replace(/^b\//, ''), lines: linesOf(hunks) }))
    .filter((file) => addedLines(file).length);

/** GitHub gives each file's hunks with no header. */
export const parseHunks = (path: string, patch: string): FileDiff => ({
  path,
  lines: parsePatch(patch).flatMap(({ hunks }) => linesOf(hunks)),
});

/** Of two diffs to the same files, the first, with only the lines that both have added counting as added. */
export function addedInBoth(files: FileDiff[], others: FileDiff[]): FileDiff[] {
  const places = new Set(others.flatMap((file) => addedLines(file).map(({ number }) => `${number} ${file.path}`)));
  return files
    .map(({ path, lines }) => ({
      path,
      lines: lines.map((line) => ({ ...line, isAdded: line.isAdded && places.has(`${line.number} ${path}`) })),
    }))
    .filter((file) => addedLines(file).length);
}
