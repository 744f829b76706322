// Why a briefing may be old or incomplete.
import { count } from '@issueops/recall';
import { cachedIssues } from '@issueops/record-log';
import type { CachedIssue } from '@issueops/store';
import {
  type CurrentIssue,
  postsWithRecords,
  unjudgedAmong,
  unjudgedRecorders,
  type Workspace,
} from '@issueops/workspace';

export const NO_INDEX =
  'The records of other issues are being indexed, so they are missing here, and one may have replaced a record below.';

function age(time: string): string {
  const minutes = Math.max(0, Math.floor((Date.now() - Date.parse(time)) / 60_000));
  if (minutes < 120) return minutes ? count(minutes, 'minute') : 'under a minute';
  return minutes < 48 * 60 ? count(Math.floor(minutes / 60), 'hour') : count(Math.floor(minutes / 1440), 'day');
}

export function caveatOf(
  workspace: Pick<Workspace, 'repository'>,
  current: CurrentIssue | null,
  cached: CachedIssue | undefined,
  fetchError: string | null,
): string | null {
  if (!workspace.repository) return null;
  const missing = 'The issue could not be read yet, so its records are missing here; that does not mean it has none.';
  if (fetchError === null) return typeof current?.key === 'number' && !cached?.fetchedAt ? missing : null;
  if (!current) return `Which issues are in progress is unknown or out of date. ${fetchError}`;
  return `${cached?.fetchedAt ? `This comes from the cache, which is ${age(cached.fetchedAt)} old.` : missing} ${fetchError}`;
}

/**
 * The authors to warn of. If GitHub refuses lookups, those on unrelated issues are left out, or every briefing would
 * warn.
 */
export function unjudgedFor(workspace: Workspace, issues: CachedIssue[]): string[] {
  if (!workspace.cache.facts().isLookupRefused) return unjudgedRecorders(workspace, postsWithRecords(issues));
  return unjudgedAmong(workspace, postsWithRecords([...issues, ...cachedIssues(workspace, 'repo')]));
}
