import { positionsOf, quote } from '@issueops/recall';
import { forbiddenIn, type Index, readLogIndex, recordsForbidding } from '@issueops/record-log';
import type { Workspace } from '@issueops/workspace';
import { addedLines, type FileDiff } from './file-diff';
import { type AppliesTo, type ChangeFinding, shownText } from './finding';

/** The added lines that hold forbidden text: one finding for each line and record. */
export function findForbidden(workspace: Workspace, files: FileDiff[], appliesTo: AppliesTo): ChangeFinding[] {
  const added = files.flatMap((file) => addedLines(file).map((line) => ({ ...line, path: file.path })));
  // A line can hold a text only if it has the text's first word, which spares trying every text on every line.
  const byWord = new Map<string, typeof added>();
  for (const line of added)
    for (const word of new Set(line.text.match(/\w+/g))) {
      const lines = byWord.get(word);
      if (lines) lines.push(line);
      else byWord.set(word, [line]);
    }
  const linesWith = (text: string): typeof added => {
    const word = /\w+/.exec(text)?.[0];
    return (word ? (byWord.get(word) ?? []) : added).filter((line) => positionsOf(text, line.text).length);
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
            file: path,
            line: number,
            text: shownText(text.trim(), workspace.secrets, 200),
            forbidden,
            problem: `Adds ${quote(forbidden, 200)}, which is forbidden.`,
            record,
          })),
      );
    });
  const findings = readLogIndex(workspace, findingsIn);
  if (findings) return findings;
  throw new Error('There was no time left to index the records, so nothing was checked. Run it again.');
}
