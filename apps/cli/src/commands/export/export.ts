import type { Definition } from '../../command';
import { parseIssue, type Writing } from '../../options';
import { fail, print, remark } from '../../output';
import { isNeverSynced } from '../../workspace';
import { EXPORT_FORMATS, type ExportOptions, exportRecords } from './export-records';

export const exportCommand: Definition = (program) =>
  program
    .command('export')
    .description('write the records in another format')
    .choiceOption('--format <format>', 'what to write', EXPORT_FORMATS, 'json')
    .option('--output <path>', 'the file, or the folder for adr (default: stdout, docs/adr, or CLAUDE.md or AGENTS.md)')
    .option('--issue <number>', 'only this issue, or "repo" (default: every issue)', parseIssue)
    .dryRunOption()
    .examples(
      'issueops export --format json > records.json',
      'issueops export --format adr --output docs/decisions',
      'issueops export --format html --output decisions.html',
      'issueops export --format agents-md',
    )
    .actionInWorkspace(async (workspace, options: Writing & ExportOptions) => {
      const exported = exportRecords(workspace, options);
      if (isNeverSynced(workspace))
        remark('This holds only the records that this machine has seen. `issueops sync --all` fetches the rest.');
      if ('text' in exported)
        return print({ json: options.json && !options.format.endsWith('json') }, exported, () => exported.text);
      const pathsOf = (wanted: string) =>
        exported.files.flatMap(({ path, outcome }) => (outcome === wanted ? path : []));
      const lines = pathsOf('written').map((path) => `${options.dryRun ? 'Would write' : 'Wrote'} ${path}`);
      print(options, exported, () => lines.join('\n') || 'Nothing to write.');
      for (const path of pathsOf('refused')) {
        remark(`${path} was not written by issueops, so it is left alone. Move it, or choose another --output.`);
        fail();
      }
    });
