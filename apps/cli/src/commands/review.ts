import { count } from '@issueops/recall';
import type { IssueKey } from '@issueops/records';
import { awaitingReview } from '@issueops/sessions';
import type { Definition } from '../command';
import { describeDraft } from '../describe-record';
import { parseIssue, type Writing } from '../options';
import { print, remark } from '../output';
import { reviewDrafts } from '../review-session';
import { canPrompt } from '../terminal';

export const reviewCommand: Definition = (program) =>
  program
    .command('review')
    .description('approve, edit or discard drafts and unconfirmed records one by one; without a terminal, list them')
    .option('--issue <number>', "only this issue's drafts", parseIssue)
    .dryRunOption()
    .examples('issueops review', 'issueops review --issue 132 --json')
    .actionInWorkspace(async (workspace, options: Writing & { issue?: IssueKey }) => {
      const drafts = awaitingReview(workspace, options.issue);
      if (canPrompt() && !options.json && !options.dryRun) {
        await reviewDrafts(workspace, drafts);
        const left = awaitingReview(workspace, options.issue).length;
        return remark(left ? `${count(left, 'draft')} left.` : 'No drafts are waiting.');
      }
      print(options, drafts, () => drafts.map((draft) => describeDraft(workspace, draft)).join('\n\n'));
      remark(
        drafts.length
          ? 'On a terminal this asks about each. `issueops publish <ref>` approves one, and `issueops retire <ref>` discards it.'
          : 'No drafts are waiting.',
      );
    });
