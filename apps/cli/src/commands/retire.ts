import { retireAll } from '@issueops/record-log';
import type { Definition } from '../command';
import { remarkOn, retireLine, writtenRecord } from '../format-records';
import type { Writing } from '../options';
import { print } from '../output';

export const retireCommand: Definition = (program) =>
  program
    .command('retire')
    .description('resolve blockers and tasks, discard drafts and unconfirmed records, or archive any other records')
    .argument('<ref...>', 'the records, by ref or id')
    .option('--reason <text>', 'why')
    .dryRunOption()
    .examples(
      'issueops retire 132/no-signing-key --reason "The key arrived."',
      'issueops retire 120/use-jwt 120/rotate-keys',
    )
    .actionInWorkspace(async (workspace, refs: string[], options: Writing & { reason?: string }) => {
      const outcomes = await retireAll(workspace, refs, options);
      const records = outcomes.map(writtenRecord);
      const lines = outcomes.flatMap((outcome) => retireLine(outcome, options.dryRun) || []);
      print(options, refs.length === 1 ? records[0] : records, () => lines.join('\n'));
      remarkOn(outcomes);
    });
