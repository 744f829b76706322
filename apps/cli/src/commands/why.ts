import { recordsAbout } from '@issueops/lookup';
import type { Definition } from '../command';
import { recordTable } from '../format-records';
import { print, type Printing, remark } from '../output';
import { inCachedWorkspace } from '../workspace';

export const whyCommand: Definition = (program) =>
  program
    .command('why')
    .description('list the records about a file or folder, offline')
    .argument('<path>', 'absolute, or from the current folder')
    .examples('issueops why src/auth/session.ts', 'issueops why src/auth --json')
    .action((path: string, options: Printing) =>
      inCachedWorkspace((workspace) => {
        const records = recordsAbout(workspace, path);
        print(options, records, () => recordTable(records));
        remark(!records.length && !options.json && `No record is about ${path}. \`issueops search\` looks by words.`);
      }),
    );
