import type { IssueCall, IssueFacts, Names, NamesChange } from '../issue';

function blank(isNew: boolean): IssueFacts {
  const [text, unset, hasParent] = isNew ? ['', null, false] : [];
  const names = (): Names => ({ known: [], complete: isNew });
  return { title: text, body: text, labels: names(), assignees: names(), milestone: unset, type: unset, hasParent };
}

export const unknownIssue = (): IssueFacts => blank(false);

function changed(names: Names, change: NamesChange | undefined): Names {
  if (!change) return names;
  const seen = new Set(change.remove.map((name) => name.toLowerCase()));
  // A change that is not exact may remove any name that was there.
  const known = [...(change.exact ? names.known : []), ...change.add].filter(
    (name) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()),
  );
  return { known, complete: names.complete && change.exact };
}

/** The issue as it would be after the call. An edit without `before` is applied to an issue whose fields are all unknown. */
export function applyCall(call: IssueCall, before?: IssueFacts): IssueFacts {
  const issue = call.action === 'create' ? blank(true) : (before ?? unknownIssue());
  const parent = call.parent?.value;
  return {
    ...issue,
    title: call.title ? call.title.value : issue.title,
    body: call.body ? call.body.value : issue.body,
    labels: changed(issue.labels, call.labels),
    assignees: changed(issue.assignees, call.assignees),
    milestone: call.milestone ? call.milestone.value : issue.milestone,
    type: call.type ? call.type.value : issue.type,
    hasParent: !call.parent ? issue.hasParent : parent === undefined ? undefined : parent !== null,
  };
}
