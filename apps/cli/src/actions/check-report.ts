import type { ChangeFinding, ChangeReport } from '@issueops/lookup';
import { count } from '@issueops/recall';
import { clip, headline, NOT_RECORDED, oneLine } from '@issueops/records';
import type { Format } from './lint-report';
import { annotation, logSafe, logSafeJson } from './step';

const reasonOf = ({ record }: ChangeFinding): string[] =>
  record.kind === 'decision' && record.why !== NOT_RECORDED ? [`Why: ${clip(oneLine(record.why), 300)}`] : [];

const explanation = (finding: ChangeFinding): string[] => [
  `${finding.record.ref}: ${clip(headline(finding.record), 300)}`,
  ...reasonOf(finding),
  ...(finding.record.url ? [finding.record.url] : []),
];

/** A file's name may start with `::`, which the runner would take for a command. */
const textLines = (finding: ChangeFinding): string[] => [
  logSafe(`${finding.file.replace(/^(?=\s|::)/, './')}:${finding.line}: ${finding.problem}`),
  ...[`+ ${finding.text}`, ...explanation(finding)].map((line) => `  ${logSafe(line)}`),
  '',
];

export const findingAnnotation = (level: 'error' | 'warning', finding: ChangeFinding): string =>
  annotation(level, `Breaks ${finding.record.ref}`, [finding.problem, ...explanation(finding)].join(' | '), finding);

export function summaryLine({ files, lines, findings, failures }: ChangeReport): string {
  const found = findings.length ? count(findings.length, 'finding') : 'no findings';
  const rest = failures.length ? ' Claude did not judge all of them.' : '';
  return `Checked ${count(lines, 'added line')} in ${count(files, 'file')}: ${found}.${rest}`;
}

export function formatChangeReport(report: ChangeReport, format: Format): string {
  if (format === 'json') return logSafeJson(report);
  const linesOf = (finding: ChangeFinding): string | string[] =>
    format === 'github' ? findingAnnotation('error', finding) : textLines(finding);
  const gaps = format === 'github' ? [...report.warnings, ...report.failures] : [];
  return [
    ...report.findings.flatMap(linesOf),
    ...gaps.map((gap) => annotation('warning', 'issueops', gap)),
    summaryLine(report),
  ].join('\n');
}
