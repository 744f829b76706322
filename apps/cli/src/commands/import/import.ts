import type { Definition } from '../../command';
import { parseIssue, type Writing } from '../../options';
import { fail, print, remark } from '../../output';
import { importFiles, type ImportOptions } from './import-files';

export const importCommand: Definition = (program) =>
  program
    .command('import')
    .description('bring in ADRs, a decisions.json, pending decisions or an issueops export')
    .argument('<paths...>', 'files or folders')
    .option('--publish', 'also post them to GitHub, one comment each')
    .option('--issue <number>', 'the issue for records that name none (default: "repo")', parseIssue)
    .dryRunOption()
    .examples('issueops import docs/adr', 'issueops import .claude/context/decisions.json --publish --dry-run')
    .actionInWorkspace(async (workspace, paths: string[], options: Writing & ImportOptions) => {
      const imported = await importFiles(workspace, paths, options);
      const { added, updated, unchanged, kept, records, failures, messages } = imported;
      const places = ['local', 'queued', 'published'].flatMap((place) => {
        const count = records.filter(({ delivery }) => delivery === place).length;
        return count ? `${count} ${place}` : [];
      });
      const counts = `${added} new, ${updated} updated, ${unchanged + kept} already here`;
      print(options, records, () =>
        records.length ? `${options.dryRun ? 'Would import' : 'Imported'}: ${counts} (${places.join(', ')}).` : '',
      );
      for (const message of messages) remark(message);
      for (const { path, message } of failures) remark(`${path} was not imported. ${message}`);
      if (failures.length) fail();
    });
