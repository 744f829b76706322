import type { SourceFile } from './importers/importer';
import type { FilesRead } from './importers/read-files';

export { isSidecar, mayHoldAdr, whyUnread } from './adr/file-names';

/** Reads files in any format that can be imported. The importers need marked, zod and yaml, so they load only here. */
export async function readSources(files: SourceFile[], now: string): Promise<FilesRead> {
  return (await import('./importers/read-files')).readFiles(files, now);
}
