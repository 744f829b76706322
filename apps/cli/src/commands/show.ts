import { show } from '@issueops/record-log';
import { describeShown } from '../describe-record';
import { print, type Printing, remark } from '../output';
import { type Definition, examples } from '../program';
import { inWorkspace } from '../workspace';

export const showCommand: Definition = (program) =>
  program
    .command('show')
    .description('show one record with its history and links')
    .argument('<ref>', 'a ref such as 132/use-sessions, or a slug or id that is unique')
    .addHelpText('after', examples('issueops show 132/use-sessions', 'issueops show use-sessions --json'))
    .action((ref: string, options: Printing) =>
      inWorkspace(async (workspace) => {
        const shown = await show(workspace, ref);
        const { record, history, neighbours, problem, unrefreshed } = shown;
        print(options, { ...record, history, neighbours }, () => describeShown(shown));
        const saidAbove = !options.json && unrefreshed === problem;
        remark(!saidAbove && unrefreshed, unrefreshed && 'This comes from the cache.');
      }),
    );
