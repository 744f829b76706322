import { escapeLine, formatRecall, positionsOf, quote, recallLine, some } from '@issueops/recall';
import { forbiddenIn, type Index, PathFollower, readLogIndex, recordsForbidding } from '@issueops/record-log';
import type { MemoryRecord } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { type Listener, mentionsFor } from './mention';
import { pathInCheckout } from './path-in-checkout';

/** The part of a file that a tool replaced, and what it put there. */
export interface Edit {
  before: string;
  after: string;
}

const MAX_RECORDS = 3;

/** An edit repeats the lines around its change, so a text counts as added only if there is more of it than before. */
function isAdded(text: string, { before, after }: Edit): boolean {
  const { length } = positionsOf(text, after);
  return length > 0 && length > positionsOf(text, before).length;
}

export const mayAddForbidden = (index: Index, edit: Edit): boolean =>
  forbiddenIn(index).some(({ texts }) => texts.some((text) => isAdded(text, edit)));

/** The records whose forbidden text an edit has added. They are returned every time, even if they were shown before. */
export function recallForEdit(workspace: Workspace, listener: Listener, file: string, edit: Edit): string | null {
  const path = pathInCheckout(workspace, file);
  if (path === null) return null;
  const follower = new PathFollower(workspace);
  const brokenIn = (index: Index): { record: MemoryRecord; added: string[] }[] =>
    forbiddenIn(index).flatMap((rule) => {
      const added = rule.texts.filter((text) => isAdded(text, edit));
      const records = added.length ? recordsForbidding(index, rule) : [];
      return records.filter((record) => follower.appliesTo(record, path)).map((record) => ({ record, added }));
    });
  const broken = readLogIndex(workspace, brokenIn) ?? [];
  if (!broken.length) return null;

  const shown = broken.slice(0, MAX_RECORDS);
  const mentions = mentionsFor(workspace.state, listener);
  for (const { record } of shown) mentions.claim(record.id);
  const lines = shown.map(
    ({ record, added }) =>
      `${recallLine(record)} Forbids: ${some(
        added.map((text) => quote(text, 200)),
        3,
      )}`,
  );
  const more = broken.length - shown.length;
  return formatRecall(
    `This edit added text to ${escapeLine(path, 200)} that the team has ruled out. The edit stands. Follow the record, or tell the user why it should not hold here.`,
    more ? [...lines, `- And ${more} more, which \`issueops check\` lists.`] : lines,
  );
}
