import { publish } from '@issueops/record-log';
import type { IssueKey } from '@issueops/records';
import { UsageError } from '@issueops/workspace';
import { dryRunOption, parseIssue, type Writing } from '../options';
import { print, remark } from '../output';
import { type Definition, examples } from '../program';
import { outcomeLine, remarkOn } from '../wording';
import { inWorkspace } from '../workspace';

export const publishCommand: Definition = (program) =>
  program
    .command('publish')
    .description('approve drafts, confirm unconfirmed records, and post records that are kept on this machine')
    .argument('[ref...]', 'the records')
    .option('--all', 'every draft and local record that has an issue; with --issue, every one that has none')
    .option('--issue <number>', 'file them under this issue, or "repo"', parseIssue)
    .addOption(dryRunOption())
    .addHelpText(
      'after',
      examples(
        'issueops publish 132/use-sessions',
        'issueops publish use-sessions --issue 140',
        'issueops publish --all --dry-run',
      ),
    )
    .action((refs: string[], options: Writing & { all?: boolean; issue?: IssueKey }) =>
      inWorkspace(async (workspace) => {
        if (!refs.length === !options.all) throw new UsageError('Name the records to publish, or give --all.');
        const outcomes = await publish(workspace, options.all ? 'all' : refs, options);
        const records = outcomes.flatMap(({ outcome, record }) => (outcome === 'refused' ? [] : record));
        print(options, records, () => outcomes.map((outcome) => outcomeLine(outcome, options.dryRun)).join('\n'));
        remark(!outcomes.length && 'Nothing is waiting.');
        remarkOn(outcomes);
      }),
    );
