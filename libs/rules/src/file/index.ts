export { compile } from './compile';
export { draft } from './draft';
export { jsonSchema } from './schema';
