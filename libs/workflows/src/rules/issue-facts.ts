import type { Issue } from '@issueops/github';
import type { IssueFacts } from '@issueops/rules';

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
