import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Env } from '@issueops/github';
import { git } from './git';

export interface Checkout {
  /** The root of this work tree. */
  root: string;
  /** The main checkout's root, which all worktrees share; a bare repository's own folder. */
  mainRoot: string;
  commonDir: string;
  /** Null on a detached HEAD. */
  branch: string | null;
}

/** What is needed to run git in a checkout. */
export interface GitContext {
  checkout: Checkout;
  env: Env;
}

const readLine = (path: string): string | null => (existsSync(path) ? readFileSync(path, 'utf8').trim() : null);

export function isInside(folder: string, path: string): boolean {
  const fromFolder = relative(folder, path);
  return fromFolder !== '..' && !fromFolder.startsWith(`..${sep}`) && !isAbsolute(fromFolder);
}

/** A path under `root` as git writes it: with slashes, and on macOS with composed accents, whichever the disk holds. */
export function gitPath(root: string, path: string): string {
  const name = relative(root, path).replaceAll(sep, '/');
  return process.platform === 'darwin' ? name.normalize('NFC') : name;
}

/** Resolves links in the part of a path that exists. */
export function realPath(path: string): string {
  if (!existsSync(path)) return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  try {
    return realpathSync.native(path);
  } catch {
    // The system's call also corrects letter case, but fails on some of Windows' RAM disks and virtual drives.
    return realpathSync(path);
  }
}

export function gitDirOf(root: string): string | null {
  const path = join(root, '.git');
  if (existsSync(join(path, 'HEAD'))) return path;
  if (!existsSync(path) || !statSync(path).isFile()) return null;
  const gitDir = resolve(root, readLine(path)?.replace(/^gitdir:\s*/, '') ?? '');
  return existsSync(join(gitDir, 'HEAD')) ? gitDir : null;
}

function branchOf(root: string, gitDir: string, env: Env): string | null {
  let head = readLine(join(gitDir, 'HEAD'));
  // A reftable repository keeps only this placeholder in the file.
  if (head === 'ref: refs/heads/.invalid') head = git(root, env, ['symbolic-ref', '-q', 'HEAD'])?.trim() ?? null;
  // A rebase detaches HEAD, but the work is still the branch's.
  if (!head?.includes('refs/heads/')) {
    head = readLine(join(gitDir, 'rebase-merge', 'head-name')) ?? readLine(join(gitDir, 'rebase-apply', 'head-name'));
  }
  return /refs\/heads\/(.+)/.exec(head ?? '')?.[1] ?? null;
}

/** Reads git's own files, since spawning git costs more than an idle hook may spend. */
export function findCheckout(cwd: string, env: Env): Checkout | null {
  for (let root = realPath(resolve(cwd)); ; root = dirname(root)) {
    const gitDir = gitDirOf(root);
    if (gitDir) {
      const shared = readLine(join(gitDir, 'commondir'));
      const commonDir = realPath(resolve(gitDir, shared ?? '.'));
      const mainRoot = shared === null ? root : basename(commonDir) === '.git' ? dirname(commonDir) : commonDir;
      return { root, mainRoot, commonDir, branch: branchOf(root, gitDir, env) };
    }
    if (dirname(root) === root) return null;
  }
}
