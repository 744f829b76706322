export type * from './issue';
