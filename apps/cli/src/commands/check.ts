import { checkBranch } from '@issueops/lookup';
import type { DiffOptions } from '@issueops/workspace';
import { formatChangeReport } from '../actions/check-report';
import { type Format, FORMATS } from '../actions/lint-report';
import type { Definition } from '../command';
import { fail, print, type Printing, remark } from '../output';

interface Options extends Printing, DiffOptions {
  deep?: boolean;
  offline?: boolean;
  format: Format;
}

export const checkCommand: Definition = (program) =>
  program
    .command('check')
    .description('check the lines that this branch adds against the decisions in force')
    .option('--base <ref>', 'check what was added since the branch left this (default: the default branch)')
    .option('--staged', 'check what is staged for the next commit')
    .option('--deep', 'also have Claude judge the change, which sends it to the model')
    .option('--offline', 'use the cached records, and ask GitHub nothing')
    .choiceOption('--format <format>', 'github prints annotations', FORMATS, 'text')
    .examples(
      'issueops check',
      'issueops check --staged --offline   # in a pre-commit hook',
      'issueops check --base origin/release --deep',
    )
    .actionInWorkspace(async (workspace, options: Options) => {
      const report = await checkBranch(workspace, options);
      print({}, report, () => formatChangeReport(report, options.json ? 'json' : options.format));
      remark(
        ...report.warnings,
        ...report.failures,
        report.dollars > 0 && `--deep cost $${report.dollars.toFixed(4)}.`,
      );
      if (report.findings.length || report.failures.length) fail();
    });
