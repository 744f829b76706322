import type { BranchMentions, BranchPullRequest, Cache } from '@issueops/store';
import type { Workspace } from '../workspace';

const MAX_BRANCHES = 200;
const MAX_NAMED = 50;

/** Long-lived branches. Their pull requests and commits are old or span many issues, so they point at none. */
export const TRUNKS = ['main', 'master', 'trunk', 'develop', 'dev', 'next', 'staging', 'production'];

/** The usual names always count. Any other name counts if it is the cached default branch from GitHub. */
export const isDefaultBranch = (cache: Cache, branch: string | null): boolean =>
  branch !== null && (['main', 'master', 'trunk'].includes(branch) || branch === cache.facts().defaultBranch);

const ofBranch = <T>(byBranch: Record<string, T>, branch: string | null): T | undefined =>
  branch && Object.hasOwn(byBranch, branch) ? byBranch[branch] : undefined;

function withBranch<T>(byBranch: Record<string, T>, branch: string, value: T | null): Record<string, T> {
  const others = Object.entries(byBranch).filter(([name]) => name !== branch);
  return Object.fromEntries([...others.slice(-MAX_BRANCHES), ...(value ? [[branch, value] as const] : [])]);
}

export const pullRequestOf = (cache: Cache, branch: string | null): BranchPullRequest | undefined =>
  ofBranch(cache.facts().pullRequests, branch);

export function savePullRequest(cache: Cache, branch: string, pull: BranchPullRequest | null): void {
  cache.updateFacts(({ pullRequests }) => ({ pullRequests: withBranch(pullRequests, branch, pull) }));
}

export const mentionsOf = (cache: Cache, branch: string | null): BranchMentions =>
  ofBranch(cache.facts().mentions ?? {}, branch) ?? {};

export function saveMentions(workspace: Pick<Workspace, 'cache'>, branch: string, change: BranchMentions): void {
  const changed = { ...mentionsOf(workspace.cache, branch), ...change };
  const kept = Object.values(changed).some(({ length }) => length) ? changed : null;
  workspace.cache.updateFacts(({ mentions = {} }) => ({ mentions: withBranch(mentions, branch, kept) }));
}

export function noteNamedByPrompt(workspace: Pick<Workspace, 'cache'>, branch: string, numbers: number[]): void {
  const { namedByPrompts = [] } = mentionsOf(workspace.cache, branch);
  saveMentions(workspace, branch, { namedByPrompts: [...new Set([...namedByPrompts, ...numbers])].slice(-MAX_NAMED) });
}
