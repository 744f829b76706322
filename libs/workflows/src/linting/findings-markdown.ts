import { clip, oneLine, redact } from '@issueops/records';
import type { Finding } from '@issueops/rules';
import { RULES_FILE } from '../rules/rules-file';

/** With the clips below, this keeps a comment within GitHub's limit. */
const MAX_FINDINGS = 40;

/** Bots look for their name even inside code, so the `@` is parted from what follows it. */
const quiet = (text: string): string => clip(oneLine(redact(text)), 400).replaceAll('@', '@\u200b');

/** A code span, in which GitHub makes no link, image, reference or HTML. */
const inert = (text: string): string => `\`${quiet(text).replaceAll('`', "'")}\``;

/** What to do about a finding, where the rules can tell. */
export function mendOf({ fix, options }: Finding): string | null {
  if (fix && 'set' in fix) return `Set the ${fix.field} to: ${fix.set}`;
  if (fix) {
    const add = fix.add?.length && `Add to the ${fix.field}: ${fix.add.join(', ')}`;
    const remove = fix.remove?.length && `Remove from the ${fix.field}: ${fix.remove.join(', ')}`;
    return [add, remove].filter(Boolean).join('. ') || null;
  }
  return options?.values.length ? `Choose from: ${options.values.join(', ')}` : null;
}

function itemOf(finding: Finding): string {
  const { severity, rule, problem, message } = finding;
  const mend = mendOf(finding);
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
