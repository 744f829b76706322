import type { Definition } from '../command';
import { collect, type RecordOptions } from '../options';
import { recordOne } from '../record-one';

interface Options extends RecordOptions {
  what: string;
  why?: string;
  alternative?: string[];
  consequences?: string;
}

export const decideCommand: Definition = (program) =>
  program
    .command('decide')
    .description('record a decision')
    .argument('<slug>', 'its name on the issue, such as use-sessions')
    .requiredOption('--what <text>', 'what was decided')
    .option('--why <text>', 'the reason')
    .option('--alternative <text>', 'a rejected option, as "option -> why not" (repeatable)', collect)
    .option('--consequences <text>', 'what follows from it')
    .recordOptions()
    .examples(
      'issueops decide use-sessions --what "Keep logins in server-side sessions." \\',
      '  --why "Support must be able to revoke a login." --alternative "JWT -> cannot be revoked" --forbid jsonwebtoken',
      'issueops decide use-redis --what "Store sessions in Redis." --supersedes 120/use-postgres --scope cross-issue',
    )
    .action((slug: string, options: Options) => {
      const { what, why, alternative: alternatives, consequences } = options;
      return recordOne({ slug, what, why, alternatives, consequences }, options);
    });
