import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { isInside, realPath, UsageError, type Workspace } from '@issueops/workspace';

/** The real place of a file of the work tree. A cloned repository can hold a link to anywhere, so that is checked. */
export function pathToWrite({ root, commonDir }: Workspace['checkout'], name: string): string {
  let path = root;
  for (const part of name.split('/')) {
    path = realPath(join(path, part));
    const isBroken = !existsSync(path) && lstatSync(path, { throwIfNoEntry: false });
    if (isBroken || !isInside(root, path) || (isInside(commonDir, path) && !isInside(commonDir, root))) {
      throw new UsageError(
        `${name} is behind a link that is broken or leads out of the work tree, so nothing was written. ` +
          'Replace the link with a file or folder.',
      );
    }
  }
  return path;
}
