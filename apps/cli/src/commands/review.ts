import { count } from '@issueops/recall';
import { groupBy, type IssueKey, type MemoryRecord } from '@issueops/records';
import { awaitingReview, groupOf } from '@issueops/sessions';
import type { LocalState } from '@issueops/workspace';
import type { Definition } from '../command';
import { describeDraft, nameGroup } from '../describe-record';
import { parseIssue, type Writing } from '../options';
import { print, remark } from '../output';
import { reviewDrafts } from '../review/session';
import { canDraw } from '../terminal';

function listing(workspace: LocalState, drafts: MemoryRecord[]): string {
  return [...groupBy(drafts, groupOf).values()]
    .flatMap((group) => [
      `== ${nameGroup(workspace, group[0])} (${count(group.length, 'draft')}) ==`,
      ...group.map((draft) => describeDraft(workspace, draft)),
    ])
    .join('\n\n');
}

export const reviewCommand: Definition = (program) =>
  program
    .command('review')
    .description('approve, edit or discard drafts and unconfirmed records, best first; without a terminal, list them')
    .option('--issue <number>', "only this issue's drafts", parseIssue)
    .dryRunOption()
    .examples('issueops review', 'issueops review --issue 132 --json')
    .actionInWorkspace(async (workspace, options: Writing & { issue?: IssueKey }) => {
      const drafts = awaitingReview(workspace, options.issue);
      if (drafts.length && canDraw() && !options.json && !options.dryRun) {
        await reviewDrafts(workspace, drafts);
        const left = awaitingReview(workspace, options.issue).length;
        return remark(left ? `${count(left, 'draft')} left.` : 'No drafts are waiting.');
      }
      print(options, drafts, () => listing(workspace, drafts));
      remark(
        drafts.length
          ? '`issueops publish <id>...` approves drafts, and `issueops retire <id>...` discards them. On a terminal, `issueops review` lets you pick.'
          : 'No drafts are waiting.',
      );
    });
