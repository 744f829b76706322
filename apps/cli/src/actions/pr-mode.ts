import { decisionsOnPullRequest } from '@issueops/ci';
import { eventPullRequest } from '@issueops/issue-lint';
import { count } from '@issueops/recall';
import { UsageError } from '@issueops/workspace';
import { annotation } from './log';
import { addSummary, input, log, switchedOn } from './step';

function chosenPullRequest(): number {
  const named = input('issue');
  const number = named ? Number(/^#?([1-9]\d{0,8})$/.exec(named)?.[1]) : eventPullRequest(process.env);
  if (number) return number;
  throw new UsageError(
    'There is no pull request. Run on a `pull_request` event, or set the input "issue" to its number.',
  );
}

export async function prMode(): Promise<void> {
  const options = { number: chosenPullRequest(), token: input('token'), comment: switchedOn('comment') };
  const { decisions, summary, warnings } = await decisionsOnPullRequest(process.env, options);
  log(`Found ${count(decisions, 'decision')} for #${options.number}.`);
  addSummary(summary);
  for (const warning of warnings) log(annotation('warning', 'issueops', warning));
}
