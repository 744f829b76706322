import type { SourceFile } from './importers/importer';
import type { FilesRead } from './importers/read-files';

const NOT_A_RECORD = /^_?(?:readme|index|toc|summary|changelog|contributing|license)(?:\.[\w-]+)?\.\w+$/i;
const TEMPLATE = /^_?(?:(?:m?adr|decision|record|n+|x+)[-_.])*template(?:[-_](?:bare|minimal|short|long|full))*\.\w+$/i;

/** Whether a file in a folder of ADRs is its README, index or template. A numbered file never is. */
export const isReadmeOrTemplate = (fileName: string): boolean => NOT_A_RECORD.test(fileName) || TEMPLATE.test(fileName);

/** Reads files in any format that can be imported. The importers need zod and yaml, so they load only here. */
export async function readSources(files: SourceFile[], now: string): Promise<FilesRead> {
  return (await import('./importers/read-files')).readFiles(files, now);
}
