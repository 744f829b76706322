import { Argument } from 'commander';
import { NOTE_KINDS, type NoteKind } from '@issueops/records';
import type { Definition } from '../command';
import { parsePositive, type RecordOptions } from '../options';
import { recordOne } from '../record-one';

export const noteCommand: Definition = (program) =>
  program
    .command('note')
    .description('record a learning, directive, blocker, task, fix or other note')
    .addArgument(new Argument('<kind>', 'the kind of note').choices(NOTE_KINDS))
    .argument('<text>', 'what it says')
    .option('--error <text>', 'on a fix: the error that it cures')
    .option('--priority <number>', 'on a task: 1 is the most urgent', parsePositive)
    .recordOptions()
    .examples(
      'issueops note directive "Never log session ids." --scope cross-issue',
      'issueops note fix "Start Redis first." --error "connect ECONNREFUSED 127.0.0.1:6379"',
      'issueops note task "Add the logout route." --priority 1',
    )
    .action((kind: NoteKind, text: string, options: RecordOptions & { error?: string; priority?: number }) =>
      recordOne({ kind, text, error: options.error, priority: options.priority }, options),
    );
