import { count } from '@issueops/recall';
import { oneLine } from '@issueops/records';
import { excerpt, type Finding } from '@issueops/rules';
import { suggestedFix } from '../suggest-fix';
import type { CheckedCall } from './check-calls';
import type { Correction } from './correction';

const MAX_LINES = 12;
/** A longer command would bury the findings, which already suggest their own fixes. */
const MAX_COMMAND_CHARS = 3000;

/** One line for each finding. Where a command touches several issues, each line names its own. */
export function formatFindings(checked: CheckedCall[], severity: Finding['severity'], several: boolean): string[] {
  const lines = checked.flatMap(({ call, number, findings }) =>
    findings
      .filter((finding) => finding.severity === severity)
      .map((finding) => {
        const title = call.title?.value && JSON.stringify(excerpt(call.title.value, 40));
        const which = several ? (number ? `#${number}` : title) : null;
        const said = [finding.problem, finding.message, suggestedFix(finding)].filter(Boolean).join(' ');
        return excerpt(oneLine(`- ${finding.rule}${which ? ` (${which})` : ''}: ${said}`), 500);
      }),
  );
  const distinct = [...new Set(lines)];
  const rest = distinct.length - MAX_LINES;
  return [...distinct.slice(0, MAX_LINES), ...(rest > 0 ? [`- and ${count(rest, 'more finding')}`] : [])];
}

export function formatCorrection(correction: Correction | null, fixesAll: boolean): string[] {
  if (!correction || correction.command.length > MAX_COMMAND_CHARS) return [];
  return [
    ...(correction.whole ? [] : ['What follows is only the gh call, without the rest of the command.']),
    fixesAll ? 'Corrected command:' : 'With what can be corrected mechanically (the rest still needs fixing):',
    correction.command,
  ];
}
