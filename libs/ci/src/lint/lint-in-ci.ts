import { type GitHub, nullIf } from '@issueops/github';
import { fetchIssue, lintAll, type LintReport, requireRules, toLint } from '@issueops/issue-lint';
import { errorMessage } from '@issueops/workspace';
import { setStickyComment } from '../sticky-comment';
import { findingsMarkdown } from './findings-markdown';

const MARKER = '<!-- issueops-lint -->';
const FOOTER = 'Edit the issue to fix it. This comment is deleted once nothing is left.';

export interface CiLint {
  report: LintReport;
  /** Markdown for the job summary. */
  summary: string;
  /** Why the comment is not up to date. */
  commentProblem: string | null;
}

export async function lintInCi(github: GitHub, root: string, number: number, comment: boolean): Promise<CiLint> {
  const rules = await requireRules(root);
  const heading = `### Issue rules: #${number}\n\n`;
  const issue = await fetchIssue(github, number).catch(nullIf('gone', 'moved'));
  const report = lintAll(rules, issue && !issue.isPullRequest ? [toLint(issue)] : []);
  const findings = report.issues[0]?.findings;
  if (!findings) {
    const why = !issue ? 'deleted or transferred' : issue.isPullRequest ? 'a pull request' : 'the state issue';
    return { report, summary: `${heading}Not checked: it is ${why}.`, commentProblem: null };
  }

  const text = findings.length ? findingsMarkdown(findings) : null;
  const commentProblem = comment
    ? await setStickyComment(github, number, MARKER, text && `${text}\n\n${FOOTER}`).then(() => null, errorMessage)
    : null;
  return { report, summary: heading + (text ?? 'This issue follows the rules.'), commentProblem };
}
