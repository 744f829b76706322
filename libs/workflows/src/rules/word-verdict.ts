import { count } from '@issueops/recall';
import { clip, oneLine } from '@issueops/records';
import type { Finding } from '@issueops/rules';
import type { Judged } from './judge-calls';

const MOST_LINES = 12;
/** A longer command would bury the findings, and each says its own mend. */
const LONGEST_SHOWN = 3000;

/** A choice gets no words here, since its problem names the options. */
function mendOf({ fix }: Finding): string {
  if (!fix) return '';
  if ('set' in fix) return `Set the ${fix.field} to ${JSON.stringify(fix.set)}.`;
  return [fix.add?.length && `Add ${fix.add.join(', ')}.`, fix.remove?.length && `Remove ${fix.remove.join(', ')}.`]
    .filter(Boolean)
    .join(' ');
}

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

export function wordCorrection(corrected: string | null, mendsAll: boolean): string[] {
  if (!corrected || corrected.length > LONGEST_SHOWN) return [];
  return [
    mendsAll ? 'Corrected command:' : 'With what can be corrected mechanically (the rest is still to mend):',
    corrected,
  ];
}
