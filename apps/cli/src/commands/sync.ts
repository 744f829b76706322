import { count } from '@issueops/recall';
import * as workflows from '@issueops/workflows';
import { dryRunOption, type Writing } from '../options';
import { fail, print, remark } from '../output';
import { type Definition, examples } from '../program';
import { clearStatus, showStatus } from '../progress';
import { inWorkspace } from '../workspace';

function describe({ sent, queued, fetched, records, memory }: workflows.Synced, dryRun = false): string {
  const files = count(memory.written + memory.removed, 'memory file');
  if (dryRun) return `Would send ${count(queued, 'record')}, fetch what is new, and change ${files}.`;
  const read = fetched ? `, read ${count(fetched.comments, 'comment')}` : '';
  return `Sent ${count(sent, 'record')}${read} and changed ${files}. ${count(records, 'record')} known${queued ? `, ${queued} still queued` : ''}.`;
}

export const sync: Definition = (program) =>
  program
    .command('sync')
    .description("send the outbox, fetch the repository's records, and update Claude's memory")
    .option('--all', 'read the whole history, not only the newest 1,000 comments')
    .addOption(dryRunOption())
    .addHelpText('after', examples('issueops sync', 'issueops sync --all'))
    .action((options: Writing & { all?: boolean }) =>
      inWorkspace(async (workspace) => {
        const synced = await workflows.sync(workspace, {
          ...options,
          onProgress: ({ comments, issues }) =>
            showStatus(`Read ${count(comments, 'comment')} and ${count(issues, 'issue')}…`),
        });
        clearStatus();
        print(options, synced, () => describe(synced, options.dryRun));
        const { fetched, problems } = synced;
        remark(
          ...problems,
          fetched?.paused &&
            "Stopped early to spare GitHub's rate limit. Run `issueops sync --all` again in an hour; it resumes.",
          fetched &&
            !fetched.paused &&
            !fetched.complete &&
            'Older comments are not read yet. `issueops sync --all` reads them.',
        );
        if (problems.length) fail();
      }),
    );
