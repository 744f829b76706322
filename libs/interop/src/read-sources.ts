import type { SourceFile } from './importers/importer';
import type { FilesRead } from './importers/read-files';

/**
 * Whether `readSources` needs to see a file of this name, from a folder of ADRs. That includes READMEs and a
 * proposal's `kep.yaml`: only the whole set tells which of them are records.
 */
export const mayHoldAdr = (fileName: string): boolean =>
  /\.(?:mdx?|markdown|rst|adoc|asciidoc)$|(?:^|[\\/])(?:kep|adr|rfc|proposal|metadata)\.ya?ml$/i.test(fileName);

/** Reads files in any format that can be imported. The importers need marked, zod and yaml, so they load only here. */
export async function readSources(files: SourceFile[], now: string): Promise<FilesRead> {
  return (await import('./importers/read-files')).readFiles(files, now);
}
