export { applyMemory } from './apply-memory';
export { memoryDirectory } from './memory-directory';
export { memoryStamp, planMemory, type MemoryPlan, type MemoryRequest, type MemoryType } from './plan-memory';
