import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { briefRun, captureRun, decisionsOnPullRequest, lintInCi } from '@issueops/ci';
import { eventIssue, eventPullRequest } from '@issueops/issue-lint';
import { count } from '@issueops/recall';
import { githubOfRun, UsageError } from '@issueops/workspace';
import { fail } from '../output';
import { findingAnnotation, summaryLine } from './check-report';
import { formatReport } from './lint-report';
import { addSummary, annotation, booleanInput, input, log, numberInput, runOptions, setOutput } from './step';

const NO_ISSUE = 'There is no issue to check. Run on an `issues` event, or set the input "issue" to a number.';
const NO_PULL = 'There is no pull request. Run on a `pull_request` event, or set the input "issue" to its number.';

async function lintMode(): Promise<void> {
  const number = numberInput(eventIssue, NO_ISSUE);
  const comment = booleanInput('comment');
  const failOnErrors = booleanInput('fail');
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

async function prMode(): Promise<void> {
  const number = numberInput(eventPullRequest, NO_PULL);
  const enforce = booleanInput('enforce', false);
  const options = {
    number,
    token: input('token'),
    comment: booleanInput('comment'),
    deep: booleanInput('deep', false),
  };
  const { decisions, checked, summary, warnings } = await decisionsOnPullRequest(process.env, options);
  const findings = checked?.findings ?? [];
  for (const finding of findings) log(findingAnnotation(enforce ? 'error' : 'warning', finding));
  if (checked) log(summaryLine(checked));
  log(`Found ${count(decisions, 'decision')} for #${number}.`);
  addSummary(summary);
  setOutput('findings', findings.length);
  for (const warning of warnings) log(annotation('warning', 'issueops', warning));
  if (enforce && findings.length) fail();
}

async function briefMode(): Promise<void> {
  const options = runOptions();
  const { text, issue, problem } = await briefRun(options);
  const file = join(options.scratch, 'briefing.xml');
  writeFileSync(file, `${text}\n`);
  setOutput('file', file);
  setOutput('issue', issue ?? '');
  if (problem) log(annotation('warning', 'The briefing is not complete', problem));
  log(`Wrote the briefing${issue ? ` of #${issue}` : ''} to ${file}`);
}

async function captureMode(): Promise<void> {
  const backend = input('extract').toLowerCase() || 'offline';
  if (backend !== 'offline' && backend !== 'api') throw new UsageError('The input "extract" must be offline or api.');
  const { issue, remarks } = await captureRun({ ...runOptions(), executionFile: input('execution_file'), backend });
  for (const remark of remarks) log(annotation('warning', 'issueops', remark));
  setOutput('issue', issue ?? '');
  if (!issue) return;
  log(`The handoff of this run is on #${issue}.`);
  addSummary(`The handoff of this run is on #${issue}.`);
}

/** What the GitHub Action does for each value of its input "mode". */
export const MODES: ReadonlyMap<string, () => Promise<void>> = new Map([
  ['lint', lintMode],
  ['pr', prMode],
  ['brief', briefMode],
  ['capture', captureMode],
]);
