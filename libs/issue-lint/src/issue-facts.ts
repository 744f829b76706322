import type { Issue } from '@issueops/github';
import { STATE_LABEL } from '@issueops/records';
import type { IssueFacts } from '@issueops/rules';

/** The state issue is issueops's own, and follows no team's conventions. */
export const isStateIssue = (labels: string[]): boolean => labels.some((name) => name.toLowerCase() === STATE_LABEL);

/** The login that GitHub shows for a deleted account. */
export const GHOST = 'ghost';

export function factsOf(issue: Issue): IssueFacts {
  const { title, body, labels, assignees, milestone, type, parent, author, createdAt } = issue;
  return {
    title,
    body,
    labels: { known: labels, complete: true },
    assignees: { known: assignees, complete: true },
    milestone,
    type,
    hasParent: parent !== null,
    author: author.login ?? GHOST,
    createdAt,
  };
}
