import { RULES_FILE, suggestedFix } from '@issueops/issue-lint';
import { clip, oneLine, redact } from '@issueops/records';
import type { Finding } from '@issueops/rules';

/** With the clips below, this keeps a comment within GitHub's limit. */
const MAX_FINDINGS = 40;

/** Bots react to their name even inside code, so a zero-width space is put after each `@`. */
const withoutMentions = (text: string): string => clip(oneLine(redact(text)), 400).replaceAll('@', '@\u200b');

/** A code span, in which GitHub makes no link, image, reference or HTML. */
const codeSpan = (text: string): string => `\`${withoutMentions(text).replaceAll('`', "'")}\``;

function itemOf(finding: Finding): string {
  const { severity, rule, problem, message } = finding;
  const fix = suggestedFix(finding);
  return [
    `- **${severity === 'error' ? 'Error' : 'Warning'}** (${codeSpan(clip(rule, 80))}): ${codeSpan(problem)}`,
    // The maintainers wrote this one, so its links work.
    message && `  - ${withoutMentions(message).replaceAll('<', '&lt;')}`,
    fix && `  - ${codeSpan(fix)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function findingsMarkdown(findings: Finding[]): string {
  const sorted = [...findings].sort((a, b) => a.severity.localeCompare(b.severity));
  const more = sorted.length > MAX_FINDINGS ? [`- and ${sorted.length - MAX_FINDINGS} more`] : [];
  const items = [...sorted.slice(0, MAX_FINDINGS).map(itemOf), ...more].join('\n');
  return `This issue does not yet follow the rules in \`${RULES_FILE}\`:\n\n${items}`;
}
