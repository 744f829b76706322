import { publish } from '@issueops/record-log';
import type { IssueKey } from '@issueops/records';
import { UsageError } from '@issueops/workspace';
import type { Definition } from '../command';
import { outcomeLine, remarkOn } from '../format-records';
import { parseIssue, type Writing } from '../options';
import { print, remark } from '../output';
import { widerEffects } from '../review/describe-plan';

export const publishCommand: Definition = (program) =>
  program
    .command('publish')
    .description('approve drafts, confirm unconfirmed records, and post records that are kept on this machine')
    .argument('[ref...]', 'the records, by ref or id')
    .option('--all', 'every draft and local record that has an issue; with --issue, every one that has none')
    .option('--issue <number>', 'file them under this issue, or "repo"', parseIssue)
    .dryRunOption()
    .examples(
      'issueops publish 132/use-sessions',
      'issueops publish use-sessions --issue 140',
      'issueops publish --all --dry-run',
    )
    .actionInWorkspace(async (workspace, refs: string[], options: Writing & { all?: boolean; issue?: IssueKey }) => {
      if (!refs.length === !options.all) throw new UsageError('Name the records to publish, or give --all.');
      const outcomes = await publish(workspace, options.all ? 'all' : refs, options);
      const records = outcomes.flatMap(({ outcome, record }) => (outcome === 'refused' ? [] : record));
      print(options, records, () => outcomes.map((outcome) => outcomeLine(outcome, options.dryRun)).join('\n'));
      remark(!outcomes.length && 'Nothing is waiting.');
      if (options.dryRun) remark(...widerEffects(workspace, outcomes));
      remarkOn(outcomes);
    });
