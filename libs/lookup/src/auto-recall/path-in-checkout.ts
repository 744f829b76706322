import { resolve, sep } from 'node:path';
import { realPath, type Workspace } from '@issueops/workspace';

/** A tool's path as records name it, from the root. Null if the file is outside the work tree. */
export function pathInCheckout(
  { cwd, checkout: { root } }: Pick<Workspace, 'cwd' | 'checkout'>,
  given: string,
): string | null {
  const file = resolve(cwd, given);
  const full = file.startsWith(root + sep) ? file : realPath(file);
  return full.startsWith(root + sep) ? full.slice(root.length + 1).replaceAll(sep, '/') : null;
}
