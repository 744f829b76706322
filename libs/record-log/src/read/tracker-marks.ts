import { type Entry, type Marks, NOT_PLANNED_TAG } from '@issueops/records';
import type { CachedIssue } from '@issueops/store';

/** The entry, with what the state of its issue says about it. */
export function withTrackerMarks(entry: Entry, details: CachedIssue['details'] | undefined): Entry {
  const { kind, issue, scope } = entry;
  if (!details || typeof issue !== 'number' || kind === 'handoff' || kind === 'amendment') return entry;
  if (details.open) return scope === 'cross-issue' ? { ...entry, inProgress: true } : entry;
  const stale = details.isPullRequest ? 'its pull request was closed unmerged' : 'its issue was closed as not planned';
  const marks: Marks = {
    ...(details.abandoned && !(entry.source && entry.tags.includes(NOT_PLANNED_TAG)) && { stale }),
    ...((kind === 'task' || kind === 'blocker') && { issueClosed: true }),
  };
  return { ...entry, ...marks };
}
