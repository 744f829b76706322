import { lintInCi } from '@issueops/ci';
import { eventIssue } from '@issueops/issue-lint';
import { githubOfRun } from '@issueops/workspace';
import { fail } from '../output';
import { formatReport } from './lint-report';
import { annotation } from './log';
import { addSummary, input, log, numberInput, setOutput, switchedOn } from './step';

const NO_ISSUE = 'There is no issue to check. Run on an `issues` event, or set the input "issue" to a number.';

export async function lintMode(): Promise<void> {
  const [number, comment, failOnErrors] = [
    numberInput(eventIssue, NO_ISSUE),
    switchedOn('comment'),
    switchedOn('fail'),
  ];
  const github = await githubOfRun(process.env, input('token'));
  const root = process.env.GITHUB_WORKSPACE || process.cwd();
  const { report, summary, commentProblem } = await lintInCi(github, root, number, comment);

  log(formatReport(report, 'github'));
  addSummary(summary);
  setOutput('errors', report.errors);
  setOutput('warnings', report.warnings);
  if (commentProblem) {
    log(annotation('warning', 'The comment is not up to date', commentProblem));
    addSummary("The comment on the issue is not up to date. This step's log says why.");
  }
  if (report.errors && failOnErrors) fail();
}
