import { closedIssues, namedIssues, parseRepository } from '@issueops/github';
import { git } from '../git/git';
import type { Workspace } from '../workspace';
import { saveMentions, TRUNKS } from './branch-facts';

const MAX_COMMITS = 200;
/** A placeholder for when there is no remote, so that only a bare `#140` counts. */
const NO_ADDRESS = { host: '', owner: '', name: '' };

/** The messages of the commits that are on this branch and on no trunk, nor on a branch that it is stacked on. */
function ownMessages({ checkout, env, cache }: Workspace, branch: string): string[] {
  const refs = (...options: string[]): { name: string; sha: string }[] =>
    (git(checkout.root, env, ['for-each-ref', '--format=%(objectname) %(refname)', ...options]) ?? '')
      .split('\n')
      .flatMap((line) => {
        const [, sha = '', name] = /^(\w+) refs\/(?:heads|remotes\/[^/]+)\/(.+)$/.exec(line) ?? [];
        return name && name !== 'HEAD' ? { name, sha } : [];
      });
  const names = [...TRUNKS, cache.facts().defaultBranch ?? 'main'];
  const trunks = refs(...names.flatMap((name) => [`refs/heads/${name}`, `refs/remotes/*/${name}`]));
  // With nothing to compare it to, all history would count as the branch's own.
  if (!trunks.length) return [];
  const tip = `refs/heads/${branch}`;
  const below = refs(`--merged=${tip}`, `--no-contains=${tip}`).filter(({ name }) => name !== branch);
  const input = [tip, ...[...trunks, ...below].map(({ sha }) => `^${sha}`), ''].join('\n');
  const log = git(checkout.root, env, ['log', `-${MAX_COMMITS}`, '-z', '--format=%B', '--stdin'], input);
  return log?.split('\0') ?? [];
}

/** Caches the issues that the branch's own commits close or name. */
export function refreshCommitMentions(workspace: Workspace, branch: string): void {
  const { repository, remotes } = workspace;
  // If records are kept in another repository, a number in a commit message is not one of its issues.
  if (repository?.toLowerCase() !== remotes.base?.toLowerCase()) return;
  const address = (repository && parseRepository(repository, 'github.com')) || NO_ADDRESS;
  const messages = ownMessages(workspace, branch);
  const all = (find: typeof closedIssues): number[] => [...new Set(messages.flatMap((text) => find(text, address)))];
  saveMentions(workspace, branch, { closedByCommits: all(closedIssues), namedByCommits: all(namedIssues) });
}
