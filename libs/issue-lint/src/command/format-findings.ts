import { count } from '@issueops/recall';
import { clip, oneLine } from '@issueops/records';
import type { Finding } from '@issueops/rules';
import { mendOf } from '../suggest-fix';
import type { Correction } from './correction';
import type { Judged } from './judge-calls';

const MOST_LINES = 12;
/** A longer command would bury the findings, and each says its own mend. */
const LONGEST_SHOWN = 3000;

/** One line for each finding. Where a command touches several issues, each line names its own. */
export function wordFindings(judged: Judged[], severity: Finding['severity'], several: boolean): string[] {
  const lines = judged.flatMap(({ call, number, findings }) =>
    findings
      .filter((finding) => finding.severity === severity)
      .map((finding) => {
        const title = call.title?.value && JSON.stringify(clip(call.title.value, 40));
        const which = several ? (number ? `#${number}` : title) : null;
        const said = [finding.problem, finding.message, mendOf(finding)].filter(Boolean).join(' ');
        return clip(oneLine(`- ${finding.rule}${which ? ` (${which})` : ''}: ${said}`), 500);
      }),
  );
  const distinct = [...new Set(lines)];
  const rest = distinct.length - MOST_LINES;
  return [...distinct.slice(0, MOST_LINES), ...(rest > 0 ? [`- and ${count(rest, 'more finding')}`] : [])];
}

export function wordCorrection(correction: Correction | null, mendsAll: boolean): string[] {
  if (!correction || correction.command.length > LONGEST_SHOWN) return [];
  return [
    ...(correction.whole ? [] : ['What follows is only the gh call, without the rest of the command.']),
    mendsAll ? 'Corrected command:' : 'With what can be corrected mechanically (the rest is still to mend):',
    correction.command,
  ];
}
