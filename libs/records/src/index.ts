export type * from './entry';
export * from './vocabulary';
