import { initRules } from '@issueops/workflows';
import { dryRunOption, type Writing } from '../options';
import { print, remark } from '../output';
import { type Definition, examples } from '../program';
import { inWorkspace } from '../workspace';

export const init: Definition = (program) =>
  program
    .command('init')
    .description("draft issue rules from the repository's forms and labels, and write the workflow that checks them")
    .option('--action <owner/repo@ref>', "the Action's address (default: a placeholder for you to fill)")
    .addOption(dryRunOption())
    .addHelpText('after', examples('issueops init --dry-run', 'issueops init --action acme/issueops@v1'))
    .action((options: Writing & { action?: string }) =>
      inWorkspace(async (workspace) => {
        const result = await initRules(workspace, options);
        const wrote = options.dryRun ? 'Would write' : 'Wrote';
        print(options, result, () =>
          result.files
            .map(({ path, outcome }) => (outcome === 'written' ? `${wrote} ${path}` : `Skipped ${path}: it exists`))
            .join('\n'),
        );
        remark(...result.remarks);
      }),
    );
