import { resolve, sep } from 'node:path';
import { gitPath, isInside, realPath, type Workspace } from '@issueops/workspace';

/** A tool's path as records name it, from the root. Null if the file is outside the work tree. */
export function pathInCheckout(
  { cwd, checkout: { root } }: Pick<Workspace, 'cwd' | 'checkout'>,
  given: string,
): string | null {
  const file = resolve(cwd, given);
  const full = file.startsWith(root + sep) ? file : realPath(file);
  return isInside(root, full) ? gitPath(root, full) || null : null;
}
