import { Document } from 'yaml';
import { lintWorkflow } from './lint-workflow';
import type { WorkflowName } from './workflow-names';

const yaml = (workflow: object): string => new Document(workflow).toString({ lineWidth: 0 });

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
