import { log, select, text } from '@clack/prompts';
import { retire } from '@issueops/record-log';
import { headline, type IssueKey, type MemoryRecord, NOT_RECORDED } from '@issueops/records';
import { approveDraft, awaitingReview, type DraftChange, editDraft, likelyIssues } from '@issueops/sessions';
import { errorMessage, type LocalState, type Workspace } from '@issueops/workspace';
import { describeDraft, nameIssue } from './describe-record';
import { outcomeLine } from './format-records';
import { parseIssue } from './options';
import { ON_STDERR } from './terminal';

class Interrupted extends Error {}

function unlessCancelled<T>(answer: T): Exclude<T, symbol> {
  if (typeof answer === 'symbol') throw new Interrupted();
  return answer as Exclude<T, symbol>;
}

async function choose<T extends string>(
  message: string,
  labels: Partial<Record<T, string>>,
  order = Object.keys(labels),
): Promise<T> {
  const options = order.map((value) => ({ value, label: labels[value as T] }));
  return unlessCancelled(await select({ message, options, ...ON_STDERR })) as T;
}

/** Offers the text for editing on one line. If it is not changed, it keeps its line breaks. */
async function editLine(message: string, current: string): Promise<string> {
  const initialValue = current === NOT_RECORDED ? '' : current.replace(/\s*\n\s*/g, ' ');
  const typed = unlessCancelled(await text({ message, initialValue, ...ON_STDERR }));
  return typed === initialValue ? current : typed;
}

async function askIssue(workspace: LocalState): Promise<IssueKey> {
  const issues = likelyIssues(workspace);
  const names = Object.fromEntries(issues.map((issue) => [issue, nameIssue(workspace, issue)]));
  const labels = { ...names, other: 'Another issue' };
  const chosen = await choose('Where does it belong?', labels, [...issues.map(String), 'other']);
  return parseIssue(chosen === 'other' ? await editLine('Its number', '') : chosen);
}

/** If the line is not changed, an option that contains the separator is not split. */
async function askAlternatives(alternatives: string[]): Promise<string[]> {
  const shown = alternatives.join(' | ');
  const typed = await editLine('Rejected options, split by " | "', shown);
  return typed === shown ? alternatives : typed.split(' | ');
}

async function askContent(draft: MemoryRecord): Promise<DraftChange> {
  if (draft.kind !== 'decision') return { text: (await editLine('Text', headline(draft))) || headline(draft) };
  return {
    what: (await editLine('What', draft.what)) || draft.what,
    why: await editLine('Why', draft.why),
    alternatives: await askAlternatives(draft.alternatives),
    consequences: await editLine('Consequences', draft.consequences),
  };
}

async function reviewOne(workspace: Workspace, first: MemoryRecord, position: string): Promise<void> {
  for (let draft = first; ;) {
    log.message(`${position}  ${describeDraft(workspace, draft)}`, ON_STDERR);
    const action = await choose('What should become of it?', {
      approve: 'Approve',
      ...(draft.kind !== 'handoff' && { edit: 'Edit' }),
      discard: 'Discard',
      skip: 'Decide later',
      move: 'File it elsewhere',
      scope: draft.scope === 'issue' ? 'Make it hold across issues' : 'Make it hold for its issue only',
      quit: 'Stop here',
    });
    if (action === 'quit') throw new Interrupted();
    if (action === 'skip') return;
    try {
      if (action === 'discard') {
        await retire(workspace, draft.id, {});
        return log.step(`Discarded ${draft.ref}.`, ON_STDERR);
      }
      if (action === 'edit') {
        // Saved before the slug is asked for, so that a bad one loses nothing that was typed.
        draft = editDraft(workspace, draft, await askContent(draft));
        const slug = draft.kind === 'decision' && (await editLine('Slug', draft.slug));
        if (slug && slug !== draft.slug) draft = editDraft(workspace, draft, { slug });
      }
      if (action === 'scope')
        draft = editDraft(workspace, draft, { scope: draft.scope === 'issue' ? 'cross-issue' : 'issue' });
      if (action === 'move' || (action === 'approve' && draft.issue === null && !draft.branch))
        draft = editDraft(workspace, draft, { issue: await askIssue(workspace) });
      if (action !== 'approve') continue;
      const outcomes = await approveDraft(workspace, draft);
      for (const outcome of outcomes)
        log.step([outcomeLine(outcome), outcome.message].filter(Boolean).join('\n'), ON_STDERR);
      if (outcomes.every(({ outcome }) => outcome !== 'refused')) return;
    } catch (error) {
      if (error instanceof Interrupted) throw error;
      log.error(errorMessage(error), ON_STDERR);
      draft = awaitingReview(workspace).find(({ id }) => id === draft.id) ?? draft;
    }
  }
}

/** Goes through the drafts on a terminal. Each answer takes effect at once, so stopping loses nothing. */
export async function reviewDrafts(workspace: Workspace, drafts: MemoryRecord[]): Promise<void> {
  try {
    for (const [at, draft] of drafts.entries()) await reviewOne(workspace, draft, `${at + 1}/${drafts.length}`);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
}
