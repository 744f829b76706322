import { show } from '@issueops/record-log';
import type { Definition } from '../command';
import { describeShown } from '../describe-record';
import { print, type Printing, remark } from '../output';

export const showCommand: Definition = (program) =>
  program
    .command('show')
    .description('show one record with its history and links')
    .argument('<ref>', "a ref such as 132/use-sessions, a slug or id that is unique, or an ADR's file")
    .examples('issueops show 132/use-sessions', 'issueops show use-sessions --json')
    .actionInWorkspace(async (workspace, ref: string, options: Printing) => {
      const shown = await show(workspace, ref);
      const { record, history, neighbours, problem, fetchError } = shown;
      print(options, { ...record, history, neighbours }, () => describeShown(shown));
      const saidAbove = !options.json && fetchError === problem;
      remark(!saidAbove && fetchError, fetchError && 'This comes from the cache.');
    });
