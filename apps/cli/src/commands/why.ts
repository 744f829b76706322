import { recordsAbout } from '@issueops/workflows';
import { lookUp } from '../look-up';
import { print, type Printing, remark } from '../output';
import { type Definition, examples } from '../program';
import { recordTable } from '../wording';

export const why: Definition = (program) =>
  program
    .command('why')
    .description('list the records about a file or folder, offline')
    .argument('<path>', 'absolute, or from the current folder')
    .addHelpText('after', examples('issueops why src/auth/session.ts', 'issueops why src/auth --json'))
    .action((path: string, options: Printing) =>
      lookUp((workspace) => {
        const records = recordsAbout(workspace, path);
        print(options, records, () => recordTable(records));
        remark(!records.length && !options.json && `No record is about ${path}. \`issueops search\` looks by words.`);
      }),
    );
