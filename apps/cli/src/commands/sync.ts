import { count } from '@issueops/recall';
import { sync, type Synced } from '@issueops/record-log';
import type { Definition } from '../command';
import type { Writing } from '../options';
import { fail, print, remark } from '../output';
import { requireWritable } from '../sandbox';
import { clearStatus, showStatus } from '../terminal';

const PAGES_PER_LINE = 10;

function describe({ sent, queued, fetched, records, memory }: Synced, dryRun = false): string {
  const files = count(memory.written + memory.removed, 'memory file');
  if (dryRun) return `Would send ${count(queued, 'record')}, fetch what is new, and change ${files}.`;
  const read = fetched ? `, read ${count(fetched.comments, 'comment')}` : '';
  return `Sent ${count(sent, 'record')}${read} and changed ${files}. ${count(records, 'record')} known${queued ? `, ${queued} still queued` : ''}.`;
}

export const syncCommand: Definition = (program) =>
  program
    .command('sync')
    .description("send the outbox, fetch the repository's records, and update Claude's memory")
    .option('--all', 'read the whole history, not only the newest 1,000 comments')
    .dryRunOption()
    .examples('issueops sync', 'issueops sync --all')
    .actionInWorkspace(async (workspace, options: Writing & { all?: boolean }) => {
      if (!options.dryRun) requireWritable(workspace);
      let pages = 0;
      const synced = await sync(workspace, {
        ...options,
        onProgress: ({ comments, issues }) => {
          const status = `Read ${count(comments, 'comment')} and ${count(issues, 'issue')}…`;
          showStatus(status);
          // A status line cannot be redrawn in a log, so progress is printed every few pages.
          if (options.all && !process.stderr.isTTY && pages++ % PAGES_PER_LINE === 0) remark(status);
        },
      });
      clearStatus();
      print(options, synced, () => describe(synced, options.dryRun));
      const { fetched, problems } = synced;
      const isPartial = fetched && !fetched.paused && !fetched.complete;
      remark(
        ...problems,
        !workspace.repository && 'This repository has no GitHub remote, so records stay on this machine.',
        fetched?.paused &&
          "Stopped early to spare GitHub's rate limit. Run `issueops sync --all` again in an hour; it resumes.",
        isPartial && 'Older comments are not read yet. `issueops sync --all` reads them.',
      );
      if (problems.length) fail();
    });
