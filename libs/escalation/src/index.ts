export { applyMemory } from './apply-memory';
export { claudeFolder, defaultMemoryDirectories, memoryDirectory, projectFolder } from './memory-directory';
export {
  memoryStamp,
  planMemory,
  planMemoryRemoval,
  type MemoryPlan,
  type MemoryRequest,
  type MemoryType,
} from './plan-memory';
