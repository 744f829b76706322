import { retire } from '@issueops/record-log';
import { dryRunOption, type Writing } from '../options';
import { print } from '../output';
import { type Definition, examples } from '../program';
import { remarkOn } from '../wording';
import { inWorkspace } from '../workspace';

export const retireCommand: Definition = (program) =>
  program
    .command('retire')
    .description('resolve a blocker or task, discard a draft or an unconfirmed record, or archive any other record')
    .argument('<ref>', 'the record')
    .option('--reason <text>', 'why')
    .addOption(dryRunOption())
    .addHelpText('after', examples('issueops retire 132/no-signing-key --reason "The key arrived."'))
    .action((ref: string, options: Writing & { reason?: string }) =>
      inWorkspace(async (workspace) => {
        const outcome = await retire(workspace, ref, options);
        const { record } = outcome;
        const became = record.confirmed ? record.status : 'discarded';
        print(options, record, () =>
          outcome.outcome === 'recorded' ? `${record.ref} ${options.dryRun ? 'would be' : 'is'} ${became}.` : '',
        );
        remarkOn([outcome]);
      }),
    );
