import { readdirSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { mayHoldAdr, type SourceFile } from '@issueops/interop';
import { errorCode } from '@issueops/store';
import { isInside, readText, realPath } from '@issueops/workspace';

const MAX_FILE_BYTES = 400 * 2 ** 20;

export interface Failure {
  path: string;
  message: string;
}

export interface Sources {
  /** `isNamed` is false for a file that was only found in a folder. */
  files: (SourceFile & { isNamed: boolean })[];
  failures: Failure[];
}

/** Reads the files named, and the Markdown and JSON files below the folders named. */
export function gatherSources(paths: string[], root: string): Sources {
  const sources: Sources = { files: [], failures: [] };
  const seen = new Set<string>();
  const visit = (path: string, isNamed: boolean): void => {
    try {
      const real = realPath(resolve(path));
      if (seen.has(real)) return;
      seen.add(real);
      const stats = statSync(real);
      if (stats.isDirectory()) return visitFolder(path, real);
      if (stats.size > MAX_FILE_BYTES) throw new Error('It is over 400 MB, the limit for one file. Split it.');
      if (!stats.isFile()) throw new Error('It is not a regular file. Save its content to one.');
      const name = (isInside(root, real) ? relative(root, real) : real).replaceAll('\\', '/').normalize('NFC');
      sources.files.push({ path, name, text: readText(real), isNamed });
    } catch (error) {
      const isMissing = errorCode(error) === 'ENOENT';
      const message = isMissing ? 'There is no such file or folder.' : (error as Error).message;
      sources.failures.push({ path, message });
    }
  };
  const visitFolder = (path: string, real: string): void => {
    for (const item of readdirSync(real, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      // A link in a cloned folder could lead to any file on this machine.
      if (item.name.startsWith('.') || item.name === 'node_modules' || item.isSymbolicLink()) continue;
      if (item.isDirectory() || mayHoldAdr(item.name) || /\.json$/i.test(item.name))
        visit(`${path.replace(/[\\/]$/, '')}/${item.name}`, false);
    }
  };
  for (const path of paths) visit(path, true);
  return sources;
}
