import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Env } from '@issueops/github';
import { isPlaceholder } from '@issueops/store';
import { UsageError } from '../errors';
import type { Workspace } from '../workspace';
import { type GitContext, gitDirOf } from '../git/checkout';
import { git } from '../git/git';

export interface DiffOptions {
  /** A commit, or a name for one. */
  base?: string;
  staged?: boolean;
}

/** The user's settings must change neither the format nor what is compared, and must run no program. */
const DIFF = `-c core.bigFileThreshold=8m diff --no-color --no-ext-diff --no-textconv --no-relative --ignore-submodules
--ignore-space-at-eol --find-renames --unified=3 --src-prefix=a/ --dst-prefix=b/`.split(/\s+/);
const TIMEOUT_MS = 60_000;

/** The local and remote refs of the default branch. When it is checked out, only the remote ones are returned. */
function defaultBranchRefs({ checkout, env, cache }: Workspace): string[] {
  const lines = (...args: string[]): string[] =>
    git(checkout.root, env, ['for-each-ref', ...args])?.match(/\S+/g) ?? [];
  const remoteHeads = lines('--format=%(symref:lstrip=3)', 'refs/remotes/*/HEAD');
  for (const name of [cache.facts().defaultBranch ?? [], remoteHeads, 'main', 'master', 'trunk'].flat()) {
    const named = (...places: string[]): string[] =>
      lines('--format=%(refname)', ...places.map((place) => `refs/${place}/${name}`));
    // Another remote, such as one to deploy to, may already hold this branch's work under that name.
    const usual = named('remotes/upstream', 'remotes/origin');
    const refs = [...named('heads'), ...(usual.length ? usual : named('remotes/*'))];
    const others = refs.filter((ref) => ref !== `refs/heads/${checkout.branch}`);
    if (refs.length) return others.length ? others : ['HEAD'];
  }
  throw new UsageError('The default branch is not in this clone. Fetch it, or say what to compare with: --base <ref>.');
}

function baseOf(workspace: Workspace, { base, staged }: DiffOptions): string {
  const run = (...args: string[]): string | undefined => git(workspace.checkout.root, workspace.env, args, '')?.trim();
  const commitOf = (name: string): string | undefined =>
    run('rev-parse', '-q', '--verify', '--end-of-options', `${name}^{commit}`);
  const given = base === undefined ? null : commitOf(base);
  if (given === undefined)
    throw new UsageError(`--base ${JSON.stringify(base)} is not a commit in this clone. Check its name, or fetch it.`);
  if (!commitOf('HEAD')) return run('hash-object', '-t', 'tree', '--stdin') ?? '';
  const others = given ? [given] : staged ? ['HEAD'] : defaultBranchRefs(workspace);
  const fork = run('merge-base', 'HEAD', ...others);
  if (fork) return fork;
  throw new UsageError(
    `This branch shares no history with ${base ?? 'the default branch'}. In a shallow clone, run \`git fetch --unshallow\`.`,
  );
}

/** Git's diff leaves out new files that were never added, so they are marked as added in a copy of the index. */
function withNewFiles({ checkout: { root }, env }: GitContext, read: (env: Env) => string | null): string | null {
  const listed = git(root, env, ['ls-files', '--others', '--exclude-standard', '-z'], undefined, TIMEOUT_MS);
  // A folder in this list is another repository, and a name that is not UTF-8 cannot be given back to git.
  const files = listed
    ?.split('\0')
    .filter((path) => path && !/\/$|\uFFFD/.test(path) && !isPlaceholder(join(root, path)));
  if (!files?.length) return files ? read(env) : null;
  const folder = mkdtempSync(join(tmpdir(), 'issueops-'));
  try {
    const index = resolve(root, env.GIT_INDEX_FILE ?? join(gitDirOf(root) ?? '', 'index'));
    const copy = join(folder, 'index');
    // Git compares the index's own time with those of the files.
    if (existsSync(index)) cpSync(index, copy, { preserveTimestamps: true });
    const withCopy = { ...env, GIT_INDEX_FILE: copy, GIT_LITERAL_PATHSPECS: '1' };
    const add = ['add', '--intent-to-add', '--sparse', '--pathspec-from-file=-', '--pathspec-file-nul'];
    return git(root, withCopy, add, files.join('\0'), TIMEOUT_MS) === null ? null : read(withCopy);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * The branch's changes since it left its base, up to the work tree or the index, as a unified diff. In the middle of a
 * merge, `merging` is the diff against the other side, whose lines are not the branch's work either.
 */
export function branchDiff(
  workspace: Workspace,
  options: DiffOptions,
): { base: string; diff: string; merging: string | null } {
  const { root } = workspace.checkout;
  const since = (commit: string): string => {
    const args = [...DIFF, ...(options.staged ? ['--cached'] : []), commit, '--'];
    const read = (env: Env): string | null => git(root, env, args, undefined, TIMEOUT_MS);
    const diff = options.staged ? read(workspace.env) : withNewFiles(workspace, read);
    if (diff !== null) return diff;
    throw new Error(
      'git gave no diff: it failed, took over a minute, or printed over 64 MB. Check less, with --staged or a later --base.',
    );
  };
  const base = baseOf(workspace, options);
  return {
    base,
    diff: since(base),
    merging: existsSync(join(gitDirOf(root) ?? root, 'MERGE_HEAD')) ? since('MERGE_HEAD') : null,
  };
}
