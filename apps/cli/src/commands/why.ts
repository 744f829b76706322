import type { Definition } from '../command';
import { lookUp, printRecordsAbout } from '../look-up';
import type { Printing } from '../output';

export const whyCommand: Definition = (program) =>
  program
    .command('why')
    .description('list the records about a file or folder, offline')
    .argument('<path>', 'absolute, or from the current folder')
    .examples('issueops why src/auth/session.ts', 'issueops why src/auth --json')
    .action((path: string, options: Printing) => lookUp((workspace) => printRecordsAbout(workspace, path, options)));
