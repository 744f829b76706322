import { RULES_FILE, suggestedFix } from '@issueops/issue-lint';
import { clip } from '@issueops/records';
import type { Finding } from '@issueops/rules';
import { findingMarkdown, messageMarkdown, valueMarkdown } from './sentence-markdown';

const MAX_FINDINGS = 40;
/** Leaves room under GitHub's limit for the marker and the footer, even if the limit counts bytes. */
const MAX_BYTES = 60_000;

function itemOf(finding: Finding): string {
  const { severity, rule, problem, message } = finding;
  const fix = suggestedFix(finding);
  return [
    `- **${severity === 'error' ? 'Error' : 'Warning'}** (${valueMarkdown(clip(rule, 80))}): ${findingMarkdown(problem)}`,
    message && `  - ${messageMarkdown(message)}`,
    fix && `  - ${findingMarkdown(fix)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function findingsMarkdown(findings: Finding[]): string {
  const sorted = [...findings].sort((a, b) => a.severity.localeCompare(b.severity));
  let size = 0;
  const items = sorted
    .slice(0, MAX_FINDINGS)
    .map(itemOf)
    .filter((item) => (size += Buffer.byteLength(item) + 1) <= MAX_BYTES);
  if (items.length < sorted.length) items.push(`- and ${sorted.length - items.length} more`);
  return `This issue does not yet follow the rules in \`${RULES_FILE}\`:\n\n${items.join('\n')}`;
}
