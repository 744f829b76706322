import { RULES_FILE, suggestedFix } from '@issueops/issue-lint';
import { clip, oneLine, redact } from '@issueops/records';
import type { Finding } from '@issueops/rules';

/** With the clips below, this keeps a comment within GitHub's limit. */
const MAX_FINDINGS = 40;

/** Bots look for their name even inside code, so the `@` is parted from what follows it. */
const quiet = (text: string): string => clip(oneLine(redact(text)), 400).replaceAll('@', '@\u200b');

/** A code span, in which GitHub makes no link, image, reference or HTML. */
const inert = (text: string): string => `\`${quiet(text).replaceAll('`', "'")}\``;

function itemOf(finding: Finding): string {
  const { severity, rule, problem, message } = finding;
  const mend = suggestedFix(finding);
  return [
    `- **${severity === 'error' ? 'Error' : 'Warning'}** (${inert(clip(rule, 80))}): ${inert(problem)}`,
    // The maintainers wrote this one, so its links work.
    message && `  - ${quiet(message).replaceAll('<', '&lt;')}`,
    mend && `  - ${inert(mend)}`,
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
