import { Option } from 'commander';
import { list, type ListFilter } from '@issueops/record-log';
import { CATEGORIES, DELIVERIES, KINDS, STATUSES } from '@issueops/records';
import { issueOption } from '../options';
import { print, type Printing, remark } from '../output';
import { type Definition, examples } from '../program';
import { recordTable } from '../wording';
import { inWorkspace } from '../workspace';

export const listCommand: Definition = (program) =>
  program
    .command('list')
    .description("list the current issue's active records")
    .addOption(issueOption())
    .addOption(new Option('--all', 'every issue, from the cache').conflicts('issue'))
    .addOption(new Option('--kind <kind>', 'only this kind').choices(KINDS))
    .addOption(new Option('--status <status>', 'this status instead of active').choices([...STATUSES, 'all']))
    .addOption(
      new Option('--delivery <delivery>', 'only this delivery; drafts show only when asked for').choices(DELIVERIES),
    )
    .addOption(new Option('--category <category>', 'only this category').choices(CATEGORIES))
    .addHelpText(
      'after',
      examples(
        'issueops list',
        'issueops list --all --kind decision --status superseded',
        'issueops list --all --delivery draft --json',
      ),
    )
    .action((options: Printing & ListFilter) =>
      inWorkspace(async (workspace) => {
        const { issue, records, conflicts, unrefreshed } = await list(workspace, options);
        const unsynced = !issue && workspace.repository && !workspace.cache.cursor().since;
        print(options, records, () => recordTable(records));
        remark(
          unrefreshed && `${unrefreshed}\nThis list comes from the cache, and may be old or incomplete.`,
          ...conflicts.map(
            ({ ref, conflictsWith }) =>
              `${ref} lost a race for its slug to ${conflictsWith?.ref}. \`issueops retire ${ref}\` settles it.`,
          ),
          !issue && !options.all && records.length > 0 && 'This branch names no issue, so this lists every issue.',
          issue?.guess && `#${issue.key} is a guess: ${issue.foundBy}.`,
          unsynced && "The repository's records have not been fetched yet. `issueops sync` does that.",
          !records.length && !unrefreshed && !unsynced && !options.json && 'No records match.',
        );
      }),
    );
