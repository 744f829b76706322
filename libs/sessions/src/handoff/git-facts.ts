import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Commit, SessionFacts } from '@issueops/records';
import type { Session } from '@issueops/store';
import { git, type GitContext } from '@issueops/workspace';

/** A session that died is credited with what happened up to this long after its last prompt. */
const MAX_TURN_MS = 2 * 3600_000;

const output = ({ checkout, env }: GitContext, args: string[], separator = '\n', input?: string): string[] =>
  git(checkout.root, env, args, input)?.split(separator).filter(Boolean) ?? [];

/** HEAD's reflog since a time, oldest first. */
function reflog(workspace: GitContext, since: string): { sha: string; at: number; action: string }[] {
  return output(workspace, ['log', '-g', '-n', '2000', '--date=unix', '--format=%h %gd %gs', 'HEAD', '--'])
    .flatMap((line) => {
      const [, sha = '', seconds, action = ''] = /^(\w+) \S*@\{(\d+)\} (.*)$/.exec(line) ?? [];
      return Number(seconds) >= Math.floor(Date.parse(since) / 1000) ? { sha, at: Number(seconds) * 1000, action } : [];
    })
    .reverse();
}

const switchOf = (action: string): string[] => /^checkout: moving from (\S+) to (\S+)$/.exec(action)?.slice(1) ?? [];

/** The branches that this work tree was on since a time. */
export function branchesSince(workspace: GitContext, since: string): string[] {
  return reflog(workspace, since).flatMap(({ action }) => switchOf(action));
}

/** The files that differ from HEAD, untracked ones included. */
export function uncommittedFiles(workspace: GitContext): string[] {
  return output(workspace, ['status', '--porcelain', '-z', '--no-renames', '-uall'], '\0').map((line) => line.slice(3));
}

/** The output of `git log` for these commits. Those that this repository lacks are skipped. */
function logOf(workspace: GitContext, commits: Commit[], ...options: string[]): string[] {
  const hashes = commits.map(({ sha }) => sha).filter((sha) => /^[0-9a-f]{4,64}$/.test(sha));
  const args = ['log', '--no-walk', '--ignore-missing', ...options, '-z', ...hashes, '--'];
  return hashes.length ? output(workspace, args, '\0').map((line) => line.trim()) : [];
}

const filesOf = (workspace: GitContext, commits: Commit[]): string[] =>
  logOf(workspace, commits, '--name-only', '--format=');

/** Only the commits and changed files that git shows to be this repository's. */
export function confirmedByGit(workspace: GitContext, facts: SessionFacts): SessionFacts {
  const hashes = logOf(workspace, facts.commits, '--format=%H');
  const commits = facts.commits.filter(({ sha }) => sha && hashes.some((hash) => hash.startsWith(sha)));
  const changed = new Set([...filesOf(workspace, commits), ...uncommittedFiles(workspace)]);
  return { files: facts.files.filter((file) => changed.has(file)), commits, checks: [] };
}

/**
 * Leaves out ignored files, whose names may be private. Adds what a transcript cannot show: the hashes of commits that
 * were made quietly, and committed files that were changed through the shell.
 */
export function checkedAgainstGit(workspace: GitContext, facts: SessionFacts): SessionFacts {
  const ignored = new Set(output(workspace, ['check-ignore', '-z', '--stdin'], '\0', facts.files.join('\0')));
  const log = facts.commits.some(({ sha }) => !sha)
    ? output(workspace, ['log', '--all', '-n', '500', '--format=%h %s'])
    : [];
  const shaOf = (subject: string): string =>
    log.find((line) => line.slice(line.indexOf(' ') + 1) === subject)?.split(' ')[0] ?? '';
  const commits = facts.commits.map(({ sha, subject }) => ({ sha: sha || shaOf(subject), subject }));
  const files = [...facts.files.filter((file) => !ignored.has(file)), ...filesOf(workspace, commits)];
  return { files: [...new Set(files)], commits, checks: facts.checks };
}

/** For a session whose transcript is gone: what was committed and changed on its branch while it ran. */
export function factsFromGit(workspace: GitContext, session: Session): SessionFacts {
  const { root, branch } = workspace.checkout;
  const from = Date.parse(session.started_at);
  const until = Date.parse(session.last_prompt_at ?? session.started_at) + MAX_TURN_MS;
  const moves = reflog(workspace, session.started_at);
  let on = moves.map(({ action }) => switchOf(action)[0]).find(Boolean) ?? branch;
  const commits: Commit[] = [];
  for (const { sha, at, action } of moves) {
    on = switchOf(action)[1] ?? on;
    const [, amend, subject] = /^commit( \(amend\))?(?: \(initial\))?: (.*)$/.exec(action) ?? [];
    if (subject === undefined || at > until || on !== session.branch) continue;
    if (amend) commits.pop();
    commits.push({ sha, subject });
  }
  const changedAt = (file: string): number => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const dirty = branch === session.branch ? uncommittedFiles(workspace) : [];
  const changed = dirty.filter((file) => changedAt(file) >= from && changedAt(file) <= until);
  return { files: [...new Set([...filesOf(workspace, commits), ...changed])], commits, checks: [] };
}
