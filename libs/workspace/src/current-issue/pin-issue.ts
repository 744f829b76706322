import type { IssueKey } from '@issueops/records';
import { savePin } from '@issueops/store';
import type { Workspace } from '../workspace';
import { pinPlace } from './current-issue';

/** Pins the current branch to an issue; null removes its pin. */
export function pinIssue(workspace: Workspace, issue: IssueKey | null): void {
  savePin(workspace.state, {
    repository: workspace.repository,
    place: pinPlace(workspace, workspace.checkout.branch),
    issue,
    at: new Date().toISOString(),
  });
}
