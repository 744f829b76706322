/** Environment variables. They are always passed in, so that nothing here reads the process's own. */
export type Env = Readonly<Record<string, string | undefined>>;

/** The first of these variables that is set and not blank. */
export function firstVariable(env: Env, ...names: string[]): string | null {
  return names.map((name) => env[name]?.trim()).find(Boolean) ?? null;
}
