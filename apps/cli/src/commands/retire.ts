import { retire } from '@issueops/record-log';
import type { Definition } from '../command';
import { remarkOn, retireLine } from '../format-records';
import type { Writing } from '../options';
import { print } from '../output';

export const retireCommand: Definition = (program) =>
  program
    .command('retire')
    .description('resolve a blocker or task, discard a draft or an unconfirmed record, or archive any other record')
    .argument('<ref>', 'the record')
    .option('--reason <text>', 'why')
    .dryRunOption()
    .examples('issueops retire 132/no-signing-key --reason "The key arrived."')
    .actionInWorkspace(async (workspace, ref: string, options: Writing & { reason?: string }) => {
      const outcome = await retire(workspace, ref, options);
      print(options, outcome.record, () => retireLine(outcome, options.dryRun));
      remarkOn([outcome]);
    });
