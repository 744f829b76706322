import { derivedId } from '@issueops/records';
import type { Json } from '@issueops/store';
import { TRUNKS } from '../current-issue/branch-facts';
import type { Workspace } from '../workspace';
import { git } from '../git/git';

const MAX_FILES = 50;
const MAX_COMMITS = 50;
/** A hook waits for this. */
const TIMEOUT_MS = 300;

const nameOf = ({ checkout }: Pick<Workspace, 'checkout'>): string =>
  `cache/branch-files-${derivedId(checkout.root)}.json`;
const isSaved = (value: Json): value is Json & { branch: string | null; files: string[] } => Array.isArray(value.files);

/** Saves the files that the branch has changed: those not yet committed, then those of its own commits, latest first. */
export function refreshBranchFiles(workspace: Workspace): void {
  const { checkout, env, cache, state } = workspace;
  const names = (...args: string[]): string[] =>
    git(checkout.root, env, args, undefined, TIMEOUT_MS)?.split('\0').filter(Boolean) ?? [];
  const changed = names('status', '--porcelain', '-z', '-uall', '--no-renames', '--ignore-submodules').map((line) =>
    line.slice(3),
  );
  // Git fails on a missing branch, but not on a pattern that matches none. `mai[n]` makes the name a pattern.
  const trunks = [...TRUNKS, cache.facts().defaultBranch ?? []].flat().map((name) => name.replace(/.$/, '[$&]'));
  const others = trunks.flatMap((name) => [`--branches=${name}`, `--remotes=*/${name}`]);
  const log = [
    'log',
    `-${MAX_COMMITS}`,
    '--no-merges',
    '--no-renames',
    '--no-show-signature',
    '--name-only',
    '--format=',
    '-z',
  ];
  const files = [...new Set([...changed, ...names(...log, 'HEAD', '--not', ...others, '--')])].slice(0, MAX_FILES);
  state.writeCache(nameOf(workspace), { branch: checkout.branch, files });
}

/** The files that `refreshBranchFiles` last saved. Most hooks have no time to spawn git. */
export function branchFiles(workspace: Workspace): string[] {
  const saved = workspace.state.readCache(nameOf(workspace), isSaved);
  return saved?.branch === workspace.checkout.branch ? saved.files : [];
}
