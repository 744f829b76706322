export { isFolderFurniture } from './importers/adr';
export type { SourceFile } from './importers/importer';
export { readFiles } from './importers/read-files';
export { type ImportStep, planImport } from './plan-import';
