import type { GitHub, Issue } from '@issueops/github';
import { checkIssue, type Finding, type IssueFacts, type RuleSet } from '@issueops/rules';
import { errorMessage, failedFor, UsageError } from '@issueops/workspace';
import { factsOf, isStateIssue } from '../issue-facts';
import { loadRules, RULES_FILE } from '../rules-file';

export interface LintedIssue {
  /** Null for an issue from a file that gives none. */
  number: number | null;
  title: string | null;
  url: string | null;
  findings: Finding[];
}

export interface LintReport {
  issues: LintedIssue[];
  errors: number;
  warnings: number;
  /** Why some issues were not checked. */
  failures: string[];
}

export type IssueToLint = Pick<LintedIssue, 'number' | 'url'> & { facts: IssueFacts };

export async function requireRules(root: string): Promise<RuleSet> {
  const loaded = await loadRules(root);
  const fix = '`issueops init` drafts one. In a workflow, run actions/checkout first.';
  if (!loaded) throw new UsageError(`There is no ${RULES_FILE} in ${root}. ${fix}`);
  if ('errors' in loaded) throw new UsageError(`The rules cannot be read:\n${loaded.errors.join('\n')}`);
  return loaded.rules;
}

export const toLint = (issue: Issue): IssueToLint => ({ number: issue.number, url: issue.url, facts: factsOf(issue) });

export function lintAll(rules: RuleSet, candidates: IssueToLint[], failures: string[] = []): LintReport {
  const issues = candidates
    .filter(({ facts }) => !isStateIssue(facts.labels.known))
    .map(({ number, url, facts }) => ({ number, title: facts.title ?? null, url, findings: checkIssue(rules, facts) }));
  const findings = issues.flatMap((issue) => issue.findings);
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return { issues, errors, warnings: findings.length - errors, failures };
}

export async function fetchIssue(github: GitHub, number: number): Promise<Issue> {
  const fetched = await github.issue(number);
  if (!fetched) throw new Error(`GitHub sent nothing for #${number}. Try again.`);
  return fetched.issue;
}

/** One issue that cannot be read does not keep the others from being checked. */
export async function lintNumbers(rules: RuleSet, github: GitHub, numbers: number[]): Promise<LintReport> {
  const candidates: IssueToLint[] = [];
  const failures: string[] = [];
  for (const number of new Set(numbers)) {
    try {
      const issue = await fetchIssue(github, number);
      if (issue.isPullRequest) failures.push(`#${number} is a pull request. The rules are for issues only.`);
      else candidates.push(toLint(issue));
    } catch (error) {
      failures.push(errorMessage(error));
      if (!failedFor(error, 'not-found', 'gone', 'moved', 'server')) break;
    }
  }
  return lintAll(rules, candidates, failures);
}

/** Oldest first, so that an issue opened meanwhile does not shift the pages. */
export async function lintOpenIssues(
  rules: RuleSet,
  github: GitHub,
  onProgress: (read: number) => void,
): Promise<LintReport> {
  const candidates = new Map<number, IssueToLint>();
  const failures: string[] = [];
  try {
    let page = await github.issuePage({ state: 'open', sort: 'created', direction: 'asc' });
    for (;;) {
      for (const issue of page.items) candidates.set(issue.number, toLint(issue));
      onProgress(candidates.size);
      if (!page.next) break;
      page = await github.issuePage({ next: page.next });
    }
  } catch (error) {
    failures.push(errorMessage(error));
  }
  return lintAll(rules, [...candidates.values()], failures);
}
