import { Document } from 'yaml';
import { UsageError } from '@issueops/workspace';

export const ACTION_PLACEHOLDER = 'OWNER/REPOSITORY@REF';

export const WORKFLOWS = {
  lint: { path: '.github/workflows/issue-rules.yml', does: 'check each issue against the rules' },
  pr: { path: '.github/workflows/decisions.yml', does: 'show decisions on pull requests' },
  claude: { path: '.github/workflows/claude.yml', does: 'run claude-code-action with memory between runs' },
} as const;

export type WorkflowName = keyof typeof WORKFLOWS;

const isWorkflow = (name: string): name is WorkflowName => Object.hasOwn(WORKFLOWS, name);

export function workflowsNamed(list: string): WorkflowName[] {
  const names: string[] = list.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (names.join() === 'none') return [];
  if (names.length && names.every(isWorkflow)) return names;
  throw new UsageError(`--workflows takes any of ${Object.keys(WORKFLOWS).join(', ')}, with commas between, or none.`);
}

const yaml = (workflow: object): string => new Document(workflow).toString({ lineWidth: 0 });

const RECHECK_WHEN =
  'opened edited reopened labeled unlabeled assigned unassigned milestoned demilestoned typed untyped';

/** The workflow that checks each issue when something that a rule can look at changes. */
function lintWorkflow(action: string): string {
  const document = new Document();
  const types = document.createNode(RECHECK_WHEN.split(' '), { flow: true });
  const checkout = { 'persist-credentials': false, 'sparse-checkout': '.claude-issueops\n.github\n' };
  document.contents = document.createNode({
    name: 'Issue rules',
    on: { issues: { types } },
    permissions: { contents: 'read', issues: 'write' },
    // Runs are queued, not cancelled: one that is cancelled while it posts could leave a duplicate comment.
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

const prWorkflow = (action: string): string =>
  yaml({
    name: 'Decisions',
    on: { pull_request: { types: ['opened', 'edited', 'reopened', 'synchronize'] } },
    permissions: { contents: 'read', issues: 'read', 'pull-requests': 'write' },
    concurrency: { group: 'decisions-${{ github.event.pull_request.number }}', 'cancel-in-progress': false },
    jobs: {
      decisions: { 'runs-on': 'ubuntu-latest', 'timeout-minutes': 10, steps: [{ uses: action, with: { mode: 'pr' } }] },
    },
  });

const claudeWorkflow = (action: string): string =>
  yaml({
    name: 'Claude',
    on: { issue_comment: { types: ['created'] } },
    // claude-code-action trades the id token for its app's token, and pushes with that.
    permissions: { contents: 'read', issues: 'write', 'pull-requests': 'read', 'id-token': 'write' },
    jobs: {
      claude: {
        if: "contains(github.event.comment.body, '@claude')",
        'runs-on': 'ubuntu-latest',
        'timeout-minutes': 60,
        steps: [
          { uses: 'actions/checkout@v5' },
          { id: 'brief', uses: action, with: { mode: 'brief' } },
          {
            id: 'claude',
            uses: 'anthropics/claude-code-action@v1',
            with: {
              anthropic_api_key: '${{ secrets.ANTHROPIC_API_KEY }}',
              claude_args: '--append-system-prompt-file "${{ steps.brief.outputs.file }}"',
            },
          },
          {
            if: 'always()',
            uses: action,
            with: { mode: 'capture', 'execution-file': '${{ steps.claude.outputs.execution_file }}' },
          },
        ],
      },
    },
  });

export const workflowText = (name: WorkflowName, action: string): string =>
  ({ lint: lintWorkflow, pr: prWorkflow, claude: claudeWorkflow })[name](action);
