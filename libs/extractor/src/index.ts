export type { BranchWork } from './facts/branch-work';
export { mergeFacts } from './facts/merge-facts';
export { readSnapshot, type Snapshot, type Turn } from './facts/read-snapshot';
export { readWork, type SessionOptions } from './facts/read-work';
export { type DigestOptions, readDigest } from './digest/read-digest';
export { turnOf, wordChunk } from './digest/word-chunk';
export { describeTranscript } from './transcript/describe-transcript';
export { detect, type Detection } from './detectors/detect';
