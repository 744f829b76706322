/** Has Node cache the code that it compiles from here on. Node 20 has no such cache. */
export const enableCompileCache = (): void =>
  (module.constructor as { enableCompileCache?: () => void }).enableCompileCache?.();
