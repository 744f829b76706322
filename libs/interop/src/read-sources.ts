import type { SourceFile } from './importers/importer';
import type { FilesRead } from './importers/read-files';

/** Reads files in any format that can be imported. The importers need zod and yaml, so they load only here. */
export async function readSources(files: SourceFile[], now: string): Promise<FilesRead> {
  return (await import('./importers/read-files')).readFiles(files, now);
}
