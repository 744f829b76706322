const FURNITURE = /^_?(?:readme|index|toc|summary|changelog|contributing|license)(?:\.[\w-]+)?\.\w+$/i;
const TEMPLATE = /^_?(?:(?:m?adr|decision|record|n+|x+)[-_.])*template(?:[-_](?:bare|minimal|short|long|full))*\.\w+$/i;

/** In a folder of ADRs, a numbered file is always a record, and these are not. */
export const isFolderFurniture = (fileName: string): boolean => FURNITURE.test(fileName) || TEMPLATE.test(fileName);
