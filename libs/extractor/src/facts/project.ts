import { posix } from 'node:path';

const DRIVE = /^[a-z]:(?:\/|$)/i;
const WORKTREE = /^\.claude\/worktrees\/[^/]+(?:\/|$)/;
const NOT_PROJECT_FILES = /^(?:\.git|\.claude\/(?:plans|projects))\//;
const HOME =
  /(?<![\w.-])(?:\/(?:Users|home)\/[^/\s'"]+|\/root(?![\w.-])|(?:[a-z]:|\/[a-z])[\\/]Users[\\/][^\\/\s'"]+)/gi;

export interface Location {
  /** The working tree that holds the path. */
  tree: string;
  /** Empty for the tree itself. */
  relative: string;
}

const normalize = (path: string): string => posix.normalize(path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');

function relativeTo(root: string, path: string): string | null {
  // Windows ignores letter case, and Git Bash writes C:/ as /c/.
  const fold = (text: string): string => (DRIVE.test(root) ? text.toLowerCase().replace(/^\/([a-z])\//, '$1:/') : text);
  const prefix = root.endsWith('/') ? root : `${root}/`;
  return fold(`${path}/`).startsWith(fold(prefix)) ? path.slice(prefix.length) : null;
}

/** Resolves a path that a transcript holds, which may come from another operating system. */
export function resolvePath(cwd: string | null, path: string): string {
  const target = normalize(path);
  if (cwd === null || /^[/~]/.test(target) || DRIVE.test(target)) return target;
  return normalize(`${cwd}/${target}`);
}

/** Decides which of a transcript's paths belong to the project, and rewrites them without this machine's folders. */
export class Project {
  private readonly roots: string[];

  constructor(roots: string[], startingCwd: string | null) {
    const given = roots.map(normalize).sort((a, b) => b.length - a.length);
    const start = startingCwd === null ? null : normalize(startingCwd);
    const moved = start !== null && given.every((root) => relativeTo(root, start) === null);
    this.roots = moved ? [...given, start] : given;
  }

  locate(path: string): Location | null {
    for (const root of this.roots) {
      const relative = relativeTo(root, normalize(path));
      if (relative === null) continue;
      const worktree = WORKTREE.exec(relative)?.[0] ?? '';
      return { tree: normalize(`${root}/${worktree}`), relative: relative.slice(worktree.length) };
    }
    return null;
  }

  file(path: string, cwd: string | null): Location | null {
    const location = this.locate(path) ?? this.locate(resolvePath(cwd, path));
    return location && location.relative !== '' && !NOT_PROJECT_FILES.test(location.relative) ? location : null;
  }

  /** Rewrites the project's paths in `text` as relative ones, and home folders as `~`. */
  anonymize(text: string): string {
    return text
      .replace(/(?<![^\s='"])(?:[a-z]:[\\/]|\/)[^\s'"]+/gi, (path) => {
        const location = this.locate(path);
        return location ? location.relative || '.' : path;
      })
      .replace(HOME, '~');
  }
}
