import type { Env } from '@issueops/github';
import {
  currentIssue,
  findCheckout,
  githubOf,
  githubOfRun,
  type LocalState,
  UsageError,
  type Workspace,
  writableIssue,
} from '@issueops/workspace';
import { lintAll, lintNumbers, lintOpenIssues, type LintReport, requireRules } from './lint';
import { eventIssue } from './run-event';

export interface LintOptions {
  cwd: string;
  env: Env;
  numbers: number[];
  all?: boolean;
  file?: string;
  /** Lazy, because checking a file or an event needs no git repository. */
  workspace: () => Workspace;
  onProgress: (read: number) => void;
}

function currentNumber(workspace: LocalState): number {
  const current = currentIssue(workspace);
  const issue = writableIssue(current, { approved: true });
  if (typeof issue === 'number' && !current?.isPullRequest) return issue;
  throw new UsageError('There is no current issue. Give an issue number, --all or --file.');
}

/** Checks the given issues. By default it checks the Actions event's issue, or else the current issue. */
export async function lintIssues(options: LintOptions): Promise<LintReport> {
  const { cwd, env, numbers, all, file } = options;
  if ([numbers.length > 0, all, file !== undefined].filter(Boolean).length > 1) {
    throw new UsageError('Give only one of: issue numbers, --all, --file.');
  }
  const rules = await requireRules(findCheckout(cwd, env)?.root ?? cwd);
  if (file !== undefined) return lintAll(rules, await (await import('./issue-file')).readIssueFile(file));
  const fromEvent = all || numbers.length ? null : eventIssue(env);
  if (fromEvent && env.GITHUB_REPOSITORY) return lintNumbers(rules, await githubOfRun(env), [fromEvent]);

  const workspace = options.workspace();
  if (all) return lintOpenIssues(rules, await githubOf(workspace), options.onProgress);
  const chosen = numbers.length ? numbers : [fromEvent ?? currentNumber(workspace)];
  return lintNumbers(rules, await githubOf(workspace), chosen);
}
