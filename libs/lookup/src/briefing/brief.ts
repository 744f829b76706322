import type { IssueView } from '@issueops/recall';
import type { IssueKey } from '@issueops/records';
import { currentIssue, type Workspace } from '@issueops/workspace';
import { refreshBriefing } from './refresh-briefing';
import { noteBranchFiles } from './relevant-records';
import { viewIssue } from './view-issue';

export async function brief(
  workspace: Workspace,
  options: { issue?: IssueKey; offline?: boolean },
): Promise<IssueView> {
  const fetchError = options.offline
    ? 'GitHub was not asked.'
    : (await refreshBriefing(workspace, options.issue))?.message;
  noteBranchFiles(workspace);
  const current = currentIssue(workspace, options.issue);
  const isAsked = options.issue !== undefined && current?.key !== currentIssue(workspace)?.key;
  return viewIssue(workspace, current, { fetchError, isAsked });
}
