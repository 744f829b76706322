/** Wrong usage or configuration: running it again unchanged cannot help. */
export class UsageError extends Error {}

/** The message of anything thrown. A missing package gets the command that mends it. */
export function explain(error: unknown): string {
  const { code, message } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  if (code !== 'MODULE_NOT_FOUND' && code !== 'ERR_MODULE_NOT_FOUND') return message ?? String(error);
  const missing = /'([^']+)'/.exec(message ?? '')?.[1] ?? 'a package';
  // This code runs from the plugin's dist folder, whose parent holds the lockfile.
  const plugin = __dirname.replace(/[\\/]dist$/, '');
  return `${missing} is not installed. To mend it, run: npm ci --ignore-scripts --prefix "${plugin}"`;
}
