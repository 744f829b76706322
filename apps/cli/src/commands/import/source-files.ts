import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isSidecar, mayHoldAdr, type SourceFile, whyUnread } from '@issueops/interop';
import { errorCode } from '@issueops/store';
import { isInside, readText, realPath } from '@issueops/workspace';

const MAX_FILE_BYTES = 400 * 2 ** 20;

export interface Failure {
  path: string;
  message: string;
}

export interface Skipped {
  path: string;
  reason: string;
}

export interface Sources {
  /** `isNamed` is false for a file that was only found in a folder. */
  files: (SourceFile & { isNamed: boolean })[];
  failures: Failure[];
  skipped: Skipped[];
}

/** Reads the files named, and the ADRs and JSON files below the folders named. */
export function gatherSources(paths: string[], root: string): Sources {
  const sources: Sources = { files: [], failures: [], skipped: [] };
  const seen = new Set<string>();
  const named = new Set(paths.map((path) => realPath(resolve(path))));
  const visit = (path: string): void => {
    try {
      const real = realPath(resolve(path));
      if (seen.has(real)) return;
      const isNamed = named.has(real);
      seen.add(real);
      const stats = statSync(real);
      if (stats.isDirectory()) return visitFolder(path, real);
      if (stats.size > MAX_FILE_BYTES) throw new Error('It is over 400 MB, the limit for one file. Split it.');
      if (!stats.isFile()) throw new Error('It is not a regular file. Save its content to one.');
      const name = (isInside(root, real) ? relative(root, real) : real).replaceAll('\\', '/').normalize('NFC');
      sources.files.push({ path, name, text: readText(real), isNamed });
      // A proposal's status is in the file beside it.
      if (isNamed && /^(?:readme|index)\./i.test(basename(real)))
        for (const item of readdirSync(dirname(real), { withFileTypes: true }))
          if (item.isFile() && isSidecar(item.name)) visit(join(dirname(path), item.name));
    } catch (error) {
      const isMissing = errorCode(error) === 'ENOENT';
      const message = isMissing ? 'There is no such file or folder.' : (error as Error).message;
      sources.failures.push({ path, message });
    }
  };
  const visitFolder = (path: string, real: string): void => {
    for (const item of readdirSync(real, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (item.name.startsWith('.') || item.name === 'node_modules') continue;
      const inside = `${path.replace(/[\\/]$/, '')}/${item.name}`;
      const reason = item.isDirectory() ? null : whyUnread(item);
      if (reason && !named.has(join(real, item.name))) sources.skipped.push({ path: inside, reason });
      if (!reason && (item.isDirectory() || mayHoldAdr(item.name) || /\.json$/i.test(item.name))) visit(inside);
    }
  };
  for (const path of paths) visit(path);
  return sources;
}
