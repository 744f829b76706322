import type { Commit, SessionFacts } from '@issueops/records';
import { lastChecks } from './last-checks';

const isSameCommit = (a: Commit, b: Commit): boolean =>
  a.sha && b.sha ? a.sha.startsWith(b.sha) || b.sha.startsWith(a.sha) : a.subject === b.subject;

/** Adds a resumed session's facts to those already known. Merging the same facts again changes nothing. */
export function mergeFacts(earlier: SessionFacts, later: SessionFacts): SessionFacts {
  const added = later.commits.filter((commit) => !earlier.commits.some((known) => isSameCommit(known, commit)));
  return {
    files: [...new Set([...earlier.files, ...later.files])],
    commits: [...earlier.commits, ...added],
    checks: lastChecks([...later.checks, ...earlier.checks].reverse()),
  };
}
