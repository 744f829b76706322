import { decisionsOnPullRequest } from '@issueops/ci';
import { eventPullRequest } from '@issueops/issue-lint';
import { count } from '@issueops/recall';
import { annotation } from './log';
import { addSummary, input, log, numberInput, switchedOn } from './step';

const NO_PULL = 'There is no pull request. Run on a `pull_request` event, or set the input "issue" to its number.';

export async function prMode(): Promise<void> {
  const options = {
    number: numberInput(eventPullRequest, NO_PULL),
    token: input('token'),
    comment: switchedOn('comment'),
  };
  const { decisions, summary, warnings } = await decisionsOnPullRequest(process.env, options);
  log(`Found ${count(decisions, 'decision')} for #${options.number}.`);
  addSummary(summary);
  for (const warning of warnings) log(annotation('warning', 'issueops', warning));
}
