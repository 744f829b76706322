import { count } from '@issueops/recall';
import { use } from '@issueops/record-log';
import type { IssueKey } from '@issueops/records';
import { UsageError } from '@issueops/workspace';
import type { Definition } from '../command';
import { parseIssue, type Writing } from '../options';
import { print, remark } from '../output';

export const useCommand: Definition = (program) =>
  program
    .command('use')
    .description('pin this branch to an issue, and opt this clone in to automatic handoffs')
    .argument('[number]', 'an issue, or "repo"', parseIssue)
    .option('--clear', "remove this branch's pin")
    .dryRunOption()
    .examples('issueops use 132', 'issueops use --clear')
    .actionInWorkspace(async (workspace, issue: IssueKey | undefined, options: Writing & { clear?: boolean }) => {
      if (!issue === !options.clear) throw new UsageError('Give an issue, as in `issueops use 132`, or --clear.');
      const pinned = await use(workspace, issue ?? null, options.dryRun);
      const place = pinned.branch ? `Branch ${pinned.branch}` : 'This detached checkout';
      const target = issue === 'repo' ? 'the state issue' : `#${issue}${pinned.title ? ` (${pinned.title})` : ''}`;
      const state = issue ? `pinned to ${target}` : 'unpinned';
      print(options, pinned, () => `${place} ${options.dryRun ? 'would be' : 'is'} ${state}.`);
      remark(pinned.moved > 0 && `${count(pinned.moved, 'record')} of this branch moved there.`, pinned.problem);
    });
