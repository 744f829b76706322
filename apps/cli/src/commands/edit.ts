import { edit } from '@issueops/record-log';
import type { Definition } from '../command';
import { remarkOn, writtenRecord } from '../format-records';
import { collect, parsePositive, type RecordOptions } from '../options';
import { print } from '../output';

interface Options extends RecordOptions {
  what?: string;
  why?: string;
  alternative?: string[];
  consequences?: string;
  text?: string;
  error?: string;
  priority?: number;
}

export const editCommand: Definition = (program) =>
  program
    .command('edit')
    .description('correct a record in place, changing only what the flags name')
    .argument('<ref>', 'the record')
    .argument('[text]', 'the same as --text')
    .option('--what <text>', 'on a decision: what was decided')
    .option('--why <text>', 'on a decision: the reason')
    .option('--alternative <text>', 'on a decision: a rejected option (repeatable)', collect)
    .option('--consequences <text>', 'on a decision: what follows from it')
    .option('--text <text>', 'on a note: what it says')
    .option('--error <text>', 'on a fix: the error that it cures')
    .option('--priority <number>', 'on a task: 1 is the most urgent', parsePositive)
    .recordOptions()
    .examples(
      'issueops edit 132/use-sessions --what "Keep logins in server-side sessions."',
      'issueops edit 132/use-sessions --path src/auth --path src/login   # replaces the list; --path "" empties it',
    )
    .actionInWorkspace(async (workspace, ref: string, typed: string | undefined, options: Options) => {
      const { what, why, alternative: alternatives, consequences, text = typed, error, priority } = options;
      const { scope, category, path: paths, forbid, tag: tags, supersedes } = options;
      const content = { what, why, alternatives, consequences, text, error, priority };
      const outcome = await edit(
        workspace,
        ref,
        { ...content, scope, category, paths, forbid, tags, supersedes },
        options,
      );
      const { record } = outcome;
      const line = `${options.dryRun ? 'Would edit' : 'Edited'} ${record.ref}${record.url ? `: ${record.url}` : ''}`;
      if (outcome.outcome !== 'refused')
        print(options, writtenRecord(outcome), () => (outcome.outcome === 'recorded' ? line : ''));
      remarkOn([outcome]);
    });
