import { errorCode, isRefusedWrite, sandboxRefusal } from '@issueops/store';

/** Wrong usage or configuration: running it again unchanged cannot help. */
export class UsageError extends Error {}

export const isMissingPackage = (error: unknown): boolean => /^(?:ERR_)?MODULE_NOT_FOUND$/.test(errorCode(error) ?? '');

/** The message of anything thrown. For a missing package, it gives the command that installs it. */
export function errorMessage(error: unknown): string {
  const { message, path } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  if (path && isRefusedWrite(error)) return sandboxRefusal(path);
  if (errorCode(error) === 'ERR_REQUIRE_ESM')
    return `Node.js ${process.versions.node} cannot require an ES module. Use Node.js 20.19, or 22.12 or later, without --no-experimental-require-module.`;
  if (!isMissingPackage(error)) return message ?? String(error);
  const missing = /'([^']+)'/.exec(message ?? '')?.[1] ?? 'a package';
  // This code runs from the plugin's dist folder, whose parent holds the lockfile.
  const plugin = __dirname.replace(/[\\/]dist$/, '');
  return `${missing} is not installed. To fix it, run: npm ci --ignore-scripts --prefix "${plugin}"`;
}
