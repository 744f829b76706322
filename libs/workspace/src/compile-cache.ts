/** Turns on Node's compile cache for modules loaded after this call. Node 20 has no such cache. */
export function enableCompileCache(): void {
  (process.getBuiltinModule('node:module') as { enableCompileCache?: () => void }).enableCompileCache?.();
}
