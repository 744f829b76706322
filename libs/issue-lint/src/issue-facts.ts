import type { Issue } from '@issueops/github';
import { STATE_LABEL } from '@issueops/records';
import type { IssueFacts } from '@issueops/rules';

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
