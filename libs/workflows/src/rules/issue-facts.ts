import type { Issue } from '@issueops/github';
import type { IssueFacts } from '@issueops/rules';
import { STATE_LABEL } from '../fetching/posts';

/** The state issue is issueops's own, and follows no team's conventions. */
export const isStateIssue = (labels: string[]): boolean => labels.some((name) => name.toLowerCase() === STATE_LABEL);

export function factsOf({ title, body, labels, assignees, milestone, type, parent }: Issue): IssueFacts {
  return {
    title,
    body,
    labels: { known: labels, complete: true },
    assignees: { known: assignees, complete: true },
    milestone,
    type,
    hasParent: parent !== null,
  };
}
