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
