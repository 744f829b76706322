import { positionsOf, quote } from '@issueops/recall';
import { forbiddenIn, type Index, readLogIndex, recordsForbidding } from '@issueops/record-log';
import type { Workspace } from '@issueops/workspace';
import { addedLines, type FileDiff } from './file-diff';
import { type AppliesTo, type ChangeFinding, shownText } from './finding';

/** The added lines that hold forbidden text: one finding for each line and record. */
export function findForbidden(workspace: Workspace, files: FileDiff[], appliesTo: AppliesTo): ChangeFinding[] {
  // One pass over all the added text for each forbidden text is far quicker than one for each line or file.
  let length = 0;
  const added = files.flatMap((file) =>
    addedLines(file).map((line) => ({ ...line, path: file.path, end: (length += line.text.length + 1) })),
  );
  const whole = added.map(({ text }) => text).join('\n');
  const linesWith = (text: string): typeof added => {
    let at = 0;
    return positionsOf(text, whole).flatMap((position) => {
      while ((added[at]?.end ?? Infinity) <= position) at++;
      return added[at] ?? [];
    });
  };

  const findingsIn = (index: Index): ChangeFinding[] =>
    forbiddenIn(index).flatMap((rule) => {
      const hits = new Map(
        rule.texts.toReversed().flatMap((text) => linesWith(text).map((line) => [line, text] as const)),
      );
      return (hits.size ? recordsForbidding(index, rule) : []).flatMap((record) =>
        [...hits]
          .filter(([{ path }]) => appliesTo(record, path))
          .map(([{ path, number, text }, forbidden]) => ({
            ...{ file: path, line: number, text: shownText(text.trim(), workspace.secrets, 200) },
            ...{ forbidden, problem: `Adds ${quote(forbidden, 200)}, which is forbidden.`, record },
          })),
      );
    });
  const findings = readLogIndex(workspace, findingsIn);
  if (findings) return findings;
  throw new Error('There was no time left to index the records, so nothing was checked. Run it again.');
}
