import { lintIssues } from '@issueops/issue-lint';
import { count } from '@issueops/recall';
import { openWorkspace } from '@issueops/workspace';
import { type Format, formatReport, FORMATS } from '../actions/lint-report';
import type { Definition } from '../command';
import { newInputFile, removeInputFile } from '../input-file';
import { parsePositive } from '../options';
import { fail, print, type Printing, remark } from '../output';
import { clearStatus, showStatus } from '../terminal';
import { requireProject } from '../workspace';

interface Options extends Printing {
  all?: boolean;
  file?: string;
  prepare?: boolean;
  format: Format;
}

const parseNumber = (text: string): number => parsePositive(text.replace(/^#/, ''));
const addNumber = (text: string, earlier: number[] = []): number[] => [...earlier, parseNumber(text)];

export const lintCommand: Definition = (program) =>
  program
    .command('lint')
    .description("check issues against the repository's issue rules")
    .argument('[numbers...]', "the issues (default: the Actions event's, else the current issue)", addNumber)
    .option('--all', 'every open issue')
    .option('--file <path>', 'an issue, or an array of them, as JSON; - reads stdin')
    .exclusiveOption('--prepare', 'print a temporary path for --file, for the rules skill', ['all', 'file'])
    .choiceOption('--format <format>', 'github prints annotations', FORMATS, 'text')
    .examples('issueops lint 132 133', 'issueops lint --all --format github', 'issueops lint --file issue.json')
    .action(async (numbers: number[] | undefined, { all, file, prepare, format, json }: Options) => {
      if (prepare) return print({ json: true }, { inputFile: newInputFile() }, () => '');
      const report = await lintIssues({
        cwd: process.cwd(),
        env: process.env,
        numbers: numbers ?? [],
        all,
        file,
        workspace: () => openWorkspace(requireProject()),
        onProgress: (read) => showStatus(`Read ${count(read, 'open issue')}…`),
      });
      removeInputFile(file);
      clearStatus();
      print({}, report, () => formatReport(report, json ? 'json' : format));
      remark(...report.failures);
      if (report.errors || report.failures.length) fail();
    });
