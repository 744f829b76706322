import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { closedIssues, sameRepository, type Env, type GitHub, type PullRequestDetails } from '@issueops/github';
import type { ChangeReport } from '@issueops/lookup';
import { allRecords } from '@issueops/record-log';
import {
  addressOf,
  errorMessage,
  failedFor,
  githubOfRun,
  issueOfBranch,
  repositoryOfRun,
  unjudgedNotice,
  unjudgedRecorders,
  type Workspace,
} from '@issueops/workspace';
import { openRun } from '../open-run';
import { ownComments, setStickyComment } from '../sticky-comment';
import { checkPullRequest } from './check-pull-request';
import { decisionsMarkdown, refsIn } from './decisions-markdown';
import { readRecords, readRefs, recheckCited } from './read-records';
import { relevantDecisions, type Relevant } from './relevant-decisions';

const MARKER = '<!-- issueops-pr -->';
/** Anyone can write a description, and must not be able to spend the rate limit with it. */
const MAX_LINKED = 20;
/** It keeps the job to a few minutes where the rate limit is high. */
const MAX_TIME_MS = 5 * 60_000;
/** Under the runner's temporary folder. action.yml keeps it between runs, by this name. */
const KEPT_STATE = 'issueops-pr-state';
const UNREAD = "Older records were left unread to spare GitHub's rate limit, so decisions may be missing.";

export interface PullRequestReport {
  decisions: number;
  /** Null if no record may be shown here. */
  checked: ChangeReport | null;
  /** Markdown for the job summary. */
  summary: string;
  warnings: string[];
}

function linkedIssues(
  { repository, settings }: Pick<Workspace, 'repository' | 'settings'>,
  { body, head }: PullRequestDetails,
): number[] {
  const closed = closedIssues(body, addressOf(repository)).slice(0, MAX_LINKED);
  return closed.length ? closed : [issueOfBranch(head, settings['branch.issuePattern']) ?? []].flat();
}

async function report(
  github: GitHub,
  workspace: Workspace,
  pull: PullRequestDetails,
  { comment, deep }: { comment: boolean; deep: boolean },
): Promise<PullRequestReport> {
  if (pull.isPublic && !sameRepository(addressOf(workspace.repository), repositoryOfRun(workspace.env))) {
    const summary = 'No decisions are shown: this repository is public, and issueops.repo keeps its records elsewhere.';
    return { decisions: 0, checked: null, summary, warnings: [`${summary} Remove this step.`] };
  }

  const issues = linkedIssues(workspace, pull);
  const files = await github.pullRequestFiles(pull.number);
  const find = (): Relevant[] => relevantDecisions(allRecords(workspace), issues, files);
  const hasEarlierState = workspace.cache.cursor().since !== null;
  const complete = await readRecords(workspace, issues);
  if (hasEarlierState)
    await recheckCited(
      workspace,
      find().flatMap(({ decision, linked }) => (linked ? [] : decision.issue)),
    );
  // A run that has read less than an earlier one must not replace that run's comment.
  const [earlier] = complete ? [] : await ownComments(github, pull.number, MARKER);
  const coversEarlierComment = !earlier || (await readRefs(workspace, refsIn(earlier.body)));
  const relevant = find();
  // The time limit is for reading from GitHub. A check that gave up would let a broken decision pass.
  const checked = await checkPullRequest({ ...workspace, deadline: undefined }, files, { deep, issues });
  const unjudged = unjudgedNotice(workspace, unjudgedRecorders(workspace), { names: false });
  const gaps = [...(complete ? [] : [UNREAD]), ...(unjudged ? [unjudged] : []), ...checked.warnings];
  const warnings = [...gaps, ...checked.failures];
  if (checked.failures.length) gaps.push("Claude did not judge all of the change. The job's log says why.");
  if (files.length < pull.changedFiles) {
    gaps.push(`GitHub lists only ${files.length} of the ${pull.changedFiles} changed files.`);
  }
  const text = relevant.length + checked.findings.length ? decisionsMarkdown(relevant, checked.findings, gaps) : null;

  // An incomplete search that found nothing is no reason to delete an earlier comment.
  if (comment && workspace.settings.publish !== 'never' && coversEarlierComment && (text || (complete && !unjudged))) {
    await setStickyComment(github, pull.number, MARKER, text).catch((error: unknown) => {
      // A fork's run gets a read-only token by design, and the summary is then the place to look.
      if (pull.fromFork && failedFor(error, 'forbidden')) return;
      const fix = failedFor(error, 'forbidden') ? ' The job needs `pull-requests: write`.' : '';
      warnings.push(`The comment is not up to date. ${errorMessage(error)}${fix}`);
    });
  }
  const summary = text ?? ['No recorded decision bears on this pull request.', ...gaps].join('\n\n');
  return { decisions: relevant.length, checked, summary, warnings };
}

/** Shows the decisions that bear on a pull request, and the lines that break one, in one sticky comment. It needs no checkout. */
export async function decisionsOnPullRequest(
  env: Env,
  { number, token, comment, deep = false }: { number: number; token: string; comment: boolean; deep?: boolean },
): Promise<PullRequestReport> {
  const github = await githubOfRun(env, token);
  const pull = await github.pullRequest(number);
  const scratch = mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'issueops-pr-'));
  try {
    const state = env.RUNNER_TEMP ? join(env.RUNNER_TEMP, KEPT_STATE) : undefined;
    const { workspace } = await openRun({ env, token, scratch, state, issue: '', deadline: Date.now() + MAX_TIME_MS });
    return await report(github, workspace, pull, { comment, deep });
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
