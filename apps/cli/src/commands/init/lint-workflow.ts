import { Document } from 'yaml';

const RECHECK_WHEN =
  'opened edited reopened labeled unlabeled assigned unassigned milestoned demilestoned typed untyped';

/** The workflow that checks each issue when something that a rule can look at changes. */
export function lintWorkflow(action: string): string {
  const document = new Document();
  const types = document.createNode(RECHECK_WHEN.split(' '), { flow: true });
  const checkout = { 'persist-credentials': false, 'sparse-checkout': '.claude-issueops\n.github\n' };
  document.contents = document.createNode({
    name: 'Issue rules',
    on: { issues: { types } },
    permissions: { contents: 'read', issues: 'write' },
    // Runs wait their turn: one cancelled while it posts could leave a second comment.
    concurrency: { group: 'issue-rules-${{ github.event.issue.number }}', 'cancel-in-progress': false },
    jobs: {
      lint: {
        'runs-on': 'ubuntu-latest',
        'timeout-minutes': 5,
        steps: [
          { uses: 'actions/checkout@v5', with: checkout },
          { uses: action, with: { mode: 'lint' } },
        ],
      },
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
