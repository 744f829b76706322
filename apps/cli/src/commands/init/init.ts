import { multiselect } from '@clack/prompts';
import { UsageError, type Workspace } from '@issueops/workspace';
import type { Definition } from '../../command';
import type { Writing } from '../../options';
import { print, remark } from '../../output';
import { canPrompt, ON_STDERR } from '../../terminal';
import { type Initialized, initRules } from './init-rules';
import { planTeamSettings } from './team-settings';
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

interface InitOptions extends Writing {
  action?: string;
  workflows?: string;
  team?: boolean;
  marketplace?: string;
}

async function init(workspace: Workspace, options: InitOptions): Promise<Initialized> {
  if (options.marketplace !== undefined && !options.team) throw new UsageError('--marketplace goes with --team.');
  const named = options.workflows === undefined ? undefined : workflowsNamed(options.workflows);
  // Planned first and saved last, so that a fault in either part leaves the settings as they were.
  const team = options.team ? planTeamSettings(workspace, options.marketplace) : null;
  const result: Initialized = { files: [], remarks: [] };
  // A rules folder opts the repository in to automatic handoffs, which --team alone does not ask for.
  if (!team || named || options.action !== undefined) {
    const workflows = named ?? (canPrompt() && !options.json ? await askWorkflows() : undefined);
    Object.assign(result, await initRules(workspace, { ...options, workflows }));
  }
  if (!team) return result;
  if (!options.dryRun) team.save();
  return { files: [...result.files, team.file], remarks: [...result.remarks, ...team.remarks] };
}

function describeFile({ path, outcome }: Initialized['files'][number], dryRun = false): string {
  if (outcome === 'written') return `${dryRun ? 'Would write' : 'Wrote'} ${path}`;
  return `Skipped ${path}: ${outcome === 'skipped' ? 'it exists' : 'it already enables the plugin'}`;
}

export const initCommand: Definition = (program) =>
  program
    .command('init')
    .description("draft issue rules from the repository's forms and labels, and write workflows")
    .option('--action <owner/repo@ref>', "the Action's address (default: where issueops was installed from)")
    .option('--workflows <names>', 'any of lint,pr,claude, or none (default: ask on a terminal, else lint)')
    .option('--team', 'enable the plugin in .claude/settings.json; with --workflows or --action, do the rest too')
    .option('--marketplace <source>', 'for --team: owner/repo or a git URL (default: where issueops came from)')
    .dryRunOption()
    .examples(
      'issueops init --dry-run',
      'issueops init --action acme/issueops@v1 --workflows lint,pr,claude',
      'issueops init --team',
    )
    .actionInWorkspace(async (workspace, options: InitOptions) => {
      const result = await init(workspace, options);
      print(options, result, () => result.files.map((file) => describeFile(file, options.dryRun)).join('\n'));
      remark(...result.remarks);
    });
