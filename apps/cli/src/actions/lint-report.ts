import { type LintedIssue, type LintReport, suggestedFix } from '@issueops/issue-lint';
import { count } from '@issueops/recall';
import { clip } from '@issueops/records';
import { annotation, logSafe, logSafeJson } from './step';

export const FORMATS = ['text', 'json', 'github'] as const;
export type Format = (typeof FORMATS)[number];

const nameOf = ({ number }: LintedIssue, at: number): string => (number ? `#${number}` : `Item ${at + 1}`);

function textLines(issue: LintedIssue, at: number): string[] {
  if (!issue.findings.length) return [];
  const lines = issue.findings.flatMap((finding) => [
    `  ${finding.severity} ${logSafe(`${finding.rule}: ${finding.problem}`)}`,
    ...[finding.message, suggestedFix(finding)].flatMap((hint) => (hint ? `    - ${logSafe(hint)}` : [])),
  ]);
  return [`${nameOf(issue, at)} ${clip(logSafe(issue.title ?? ''), 100)}`, ...lines, ''];
}

const annotations = (issue: LintedIssue, at: number): string[] =>
  issue.findings.map((finding) => {
    const message = [`${nameOf(issue, at)}: ${finding.problem}`, finding.message, suggestedFix(finding)];
    return annotation(finding.severity, finding.rule, message.filter(Boolean).join(' | '));
  });

/** Any of these may end up in an Actions log, so no line starts with an issue's own text. */
export function formatReport(report: LintReport, format: Format): string {
  if (format === 'json') return logSafeJson(report);
  const { issues, errors, warnings, failures } = report;
  const found = errors + warnings ? `${count(errors, 'error')}, ${count(warnings, 'warning')}` : 'no findings';
  const rest = failures.length ? ' Not every issue could be checked.' : '';
  const none = failures.length ? 'No issue could be checked.' : 'Checked no issues.';
  const total = issues.length ? `Checked ${count(issues.length, 'issue')}: ${found}.${rest}` : none;
  return [...issues.flatMap(format === 'github' ? annotations : textLines), total].join('\n');
}
