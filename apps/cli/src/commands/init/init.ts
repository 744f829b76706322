import { multiselect } from '@clack/prompts';
import { UsageError } from '@issueops/workspace';
import type { Definition } from '../../command';
import type { Writing } from '../../options';
import { print, remark } from '../../output';
import { canPrompt, ON_STDERR } from '../../terminal';
import { initRules } from './init-rules';
import { type WorkflowName, WORKFLOWS, workflowsNamed } from './workflow-files';

async function askWorkflows(): Promise<WorkflowName[]> {
  const names = Object.keys(WORKFLOWS) as WorkflowName[];
  const chosen = await multiselect<WorkflowName>({
    message: 'Which workflows do you want?',
    options: names.map((value) => ({ value, label: `${value}: ${WORKFLOWS[value].does}` })),
    initialValues: ['lint'],
    required: false,
    ...ON_STDERR,
  });
  if (!Array.isArray(chosen)) throw new UsageError('Cancelled. Nothing was written.');
  return chosen;
}

export const initCommand: Definition = (program) =>
  program
    .command('init')
    .description("draft issue rules from the repository's forms and labels, and write workflows")
    .option('--action <owner/repo@ref>', "the Action's address (default: a placeholder for you to fill)")
    .option('--workflows <names>', 'any of lint,pr,claude, or none (default: ask on a terminal, else lint)')
    .dryRunOption()
    .examples('issueops init --dry-run', 'issueops init --action acme/issueops@v1 --workflows lint,pr,claude')
    .actionInWorkspace(async (workspace, options: Writing & { action?: string; workflows?: string }) => {
      const named = options.workflows === undefined ? undefined : workflowsNamed(options.workflows);
      const workflows = named ?? (canPrompt() && !options.json ? await askWorkflows() : undefined);
      const result = await initRules(workspace, { ...options, workflows });
      const wrote = options.dryRun ? 'Would write' : 'Wrote';
      const lines = result.files.map(({ path, outcome }) =>
        outcome === 'written' ? `${wrote} ${path}` : `Skipped ${path}: it exists`,
      );
      print(options, result, () => lines.join('\n'));
      remark(...result.remarks);
    });
