export type { BranchWork } from './facts/branch-work';
export { mergeFacts } from './facts/merge-facts';
export { readSnapshot, type Snapshot, type Turn } from './facts/read-snapshot';
export { readWork, type SessionOptions } from './facts/read-work';
