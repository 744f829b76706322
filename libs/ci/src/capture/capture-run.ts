import { existsSync } from 'node:fs';
import { mergeFacts, readWork } from '@issueops/extractor';
import {
  entryBase,
  issueRecords,
  lookUpBackedIssue,
  maskedIn,
  maskedRemark,
  proposalLine,
  refreshRecords,
} from '@issueops/record-log';
import { derivedId, type Handoff, redact } from '@issueops/records';
import { extract, NO_FACTS } from '@issueops/sessions';
import { errorMessage, secretsOf, signedIn, UsageError, type Workspace, writableIssue } from '@issueops/workspace';
import { openRun, type RunOptions } from '../open-run';
import { setStickyComment } from '../sticky-comment';
import { runComment } from './run-comment';
import { readRunSummary } from './run-summary';

/** In dollars, for one run. */
const MAX_COST = 1;

export interface CaptureOptions extends RunOptions {
  executionFile: string;
  backend: 'offline' | 'api';
}

export interface CapturedRun {
  /** Null if nothing was posted, and `remarks` says why. */
  issue: number | null;
  remarks: string[];
}

/** Never rejects, so that the handoff is still posted when extraction fails. */
async function proposalsOf(workspace: Workspace, issue: number, options: CaptureOptions, remarks: string[]) {
  for (const backend of new Set([options.backend, 'offline'] as const)) {
    const found = await extract(workspace, { paths: [options.executionFile], backend, issue, maxCost: MAX_COST }).catch(
      (error: unknown) => ({ drafts: [], problems: [errorMessage(error)] }),
    );
    remarks.push(...found.problems);
    // Only Claude's decisions are posted, since the user's would quote the prompt.
    const lines = found.drafts.flatMap((draft) =>
      draft.kind === 'decision' && draft.evidence?.by === 'assistant' ? proposalLine(draft) : [],
    );
    if (lines.length || !found.problems.length) return lines;
  }
  return [];
}

/** Posts one handoff for each job of a workflow run, and updates it when the job is re-run. */
export async function captureRun(options: CaptureOptions): Promise<CapturedRun> {
  const { executionFile: path, env } = options;
  const skip = (why: string): CapturedRun => ({ issue: null, remarks: [`No handoff was posted: ${why}`] });
  const secrets = [options.token, ...secretsOf(env)].filter(Boolean);
  const reported: string[] = [];
  const mask = (text: string): string => {
    reported.push(text);
    return redact(text, secrets);
  };
  const summary = path && existsSync(path) ? readRunSummary(path, mask) : null;
  if (!summary) return skip('the execution file is missing or empty, as when Claude did not start.');
  const runId = env.GITHUB_RUN_ID ?? '';
  if (!/^\d{1,20}$/.test(runId)) throw new UsageError('GITHUB_RUN_ID is not set. Run this mode in GitHub Actions.');

  const { workspace, issue: named } = await openRun(options);
  if (workspace.settings.publish === 'never') return skip('issueops.publish is "never".');
  const current = await lookUpBackedIssue(workspace, named);
  const issue = writableIssue(current);
  if (typeof issue !== 'number' || (current?.instead ?? current)?.isPullRequest)
    return skip('neither the event nor the branch names one issue. Set the input "issue".');
  await refreshRecords(workspace, issue);

  const id = derivedId('run', env.GITHUB_REPOSITORY ?? '', runId, env.GITHUB_JOB ?? '');
  const base = entryBase(workspace, `run-${id.slice(0, 8)}`, { issue });
  const before = issueRecords(workspace, issue).find((record) => record.id === id);
  const { work } = readWork(path, { roots: [workspace.checkout.root], secrets: workspace.secrets });
  const remarks: string[] = [];
  const attempt = Number(env.GITHUB_RUN_ATTEMPT) > 1 ? `, attempt ${Number(env.GITHUB_RUN_ATTEMPT)},` : '';
  const outcome = `CI run ${runId}${attempt} ${summary.failure ? `failed: ${summary.failure}` : 'finished'}.`;
  const handoff: Handoff = {
    ...base,
    ...work.reduce((all, each) => mergeFacts(all, each), NO_FACTS),
    id,
    createdAt: before?.createdAt ?? base.createdAt,
    kind: 'handoff',
    summary: `${outcome}\n\n${summary.closing}`,
    done: summary.done,
    next: summary.next,
    deadEnds: [],
    branch: workspace.checkout.branch,
    decisions: [],
    proposals: await proposalsOf(workspace, issue, options, remarks),
    automatic: true,
  };
  const text = runComment(handoff, workspace.secrets);
  await setStickyComment(await signedIn(workspace), issue, `<!-- issueops-run:${id} -->`, text);
  const masked = maskedIn({ report: reported, done: summary.done, next: summary.next }, secrets);
  if (masked.length) remarks.push(maskedRemark(`${issue}/${handoff.slug}`, masked, 'in its comment on GitHub'));
  return { issue, remarks };
}
