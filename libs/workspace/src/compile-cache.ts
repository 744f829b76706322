/** Has Node cache the code that it compiles from here on. Node 20 has no such cache. */
export function enableCompileCache(): void {
  (process.getBuiltinModule('node:module') as { enableCompileCache?: () => void }).enableCompileCache?.();
}
