import { retireAll } from '@issueops/record-log';
import { count } from '@issueops/recall';
import { type MemoryRecord, plainCharacters } from '@issueops/records';
import { approveDrafts, awaitingReview, requireUnchanged, SavedAnswers } from '@issueops/sessions';
import type { Workspace } from '@issueops/workspace';
import { outcomeLine, remarkOn } from '../format-records';
import { remark } from '../output';
import { clearStatus, showProgress } from '../terminal';

const PROGRESS_MS = 500;

/** Posts are paced for GitHub's rate limit, so a long queue takes a while. */
async function withProgress<T>(
  { outbox }: Pick<Workspace, 'outbox'>,
  drafts: MemoryRecord[],
  work: Promise<T>,
): Promise<T> {
  const ids = new Set(drafts.map(({ id }) => id));
  const timer = setInterval(() => {
    const left = outbox.all().filter(({ entry }) => ids.has(entry.id) && entry.delivery === 'queued').length;
    showProgress(ids.size - left, ids.size, 'Ctrl-C leaves the rest for `issueops sync`');
  }, PROGRESS_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    clearStatus();
  }
}

/** Discards and approves what was confirmed, and reports each outcome. */
export async function applyAnswers(
  workspace: Workspace,
  approved: MemoryRecord[],
  discarded: MemoryRecord[],
): Promise<void> {
  requireUnchanged(workspace, [...approved, ...discarded]);
  const ids = discarded.map(({ id }) => id);
  const retired = await retireAll(workspace, ids, {});
  remark(retired.length > 0 && `Discarded ${count(retired.length, 'draft')}.`);
  const outcomes = await withProgress(workspace, approved, approveDrafts(workspace, approved));
  new SavedAnswers(workspace.state).prune(awaitingReview(workspace));
  remark(...outcomes.map((outcome) => plainCharacters(outcomeLine(outcome))));
  remarkOn(
    [...retired, ...outcomes].map((each) => ({ ...each, message: each.message && plainCharacters(each.message) })),
  );
}
