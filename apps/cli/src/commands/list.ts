import { list, type ListFilter } from '@issueops/record-log';
import { CATEGORIES, DELIVERIES, KINDS, STATUSES } from '@issueops/records';
import type { Definition } from '../command';
import { recordTable } from '../format-records';
import { print, type Printing, remark } from '../output';
import { isNeverSynced } from '../workspace';

export const listCommand: Definition = (program) =>
  program
    .command('list')
    .description("list the current issue's active records")
    .issueOption()
    .exclusiveOption('--all', 'every issue, from the cache', ['issue'])
    .option('--shared', 'only records that hold for the whole repository, from every issue')
    .option('--stale', 'only records whose files were deleted, or whose work was abandoned, from every issue')
    .choiceOption('--kind <kind>', 'only this kind', KINDS)
    .choiceOption('--status <status>', 'this status instead of active', [...STATUSES, 'all'])
    .choiceOption('--delivery <delivery>', 'only this delivery; drafts show only when asked for', DELIVERIES)
    .choiceOption('--category <category>', 'only this category', CATEGORIES)
    .examples(
      'issueops list',
      'issueops list --all --kind decision --status superseded',
      'issueops list --all --delivery draft --json',
    )
    .actionInWorkspace(async (workspace, options: Printing & ListFilter) => {
      const { issue, records, conflicts, fetchError } = await list(workspace, options);
      const unsynced = !issue && isNeverSynced(workspace);
      print(options, records, () => recordTable(records));
      remark(
        fetchError && `${fetchError}\nThis list comes from the cache, and may be old or incomplete.`,
        ...conflicts.map(
          ({ ref, conflictsWith }) =>
            `${ref} lost a race for its slug to ${conflictsWith?.ref}. \`issueops retire ${ref}\` settles it.`,
        ),
        !issue &&
          !options.all &&
          !options.stale &&
          !options.shared &&
          records.length > 0 &&
          'This branch names no issue, so this lists every issue.',
        issue?.guess && `#${issue.key} is a guess: ${issue.foundBy}.`,
        unsynced && "The repository's records have not been fetched yet. `issueops sync` does that.",
        !records.length && !fetchError && !unsynced && !options.json && 'No records match.',
      );
    });
