import { headline, type IssueKey, type MemoryRecord, NOT_RECORDED } from '@issueops/records';
import { type DraftChange, likelyIssues } from '@issueops/sessions';
import { keyOf, type LocalState, UsageError } from '@issueops/workspace';
import { nameIssue } from '../describe-record';
import { parseIssue } from '../options';
import { askLine } from './ask-line';
import type { Press } from './keyboard';
import { printable } from './layout';
import { Pager } from './pager';
import type { Screen } from './screen';

/** A `y` that follows the last key sooner than this was not an answer to what the screen says. */
const MIN_READING_MS = 400;

const isBack = ({ name, how }: Press): boolean => how === 'typed' && (name === 'escape' || name === 'q');

/** Shows a text until a key that does not scroll is typed. */
export async function showText(screen: Screen, title: string, text: string): Promise<void> {
  const pager = new Pager(text);
  for (;;) {
    const press = await screen.nextKey((size) => pager.view(size, title, ['↑↓ scroll', 'Esc back']));
    if (!pager.scroll(press) && press.how === 'typed') return;
  }
}

/** True only for a `y` that was typed by itself, after a pause. */
export async function confirmPlan(screen: Screen, plan: string): Promise<boolean> {
  const pager = new Pager(plan);
  for (let notice = ''; ;) {
    const shownAt = performance.now();
    const press = await screen.nextKey((size) =>
      pager.view(size, 'Go ahead with this?', ['y go ahead', '↑↓ scroll', 'n back'], notice),
    );
    const answer = press.how === 'typed' && press.name.toLowerCase();
    if (answer === 'n' || isBack(press)) return false;
    if (answer === 'y' && performance.now() - shownAt >= MIN_READING_MS) return true;
    notice = pager.scroll(press) ? '' : 'Take a moment, then press y or n.';
  }
}

/** Null if no issue was chosen. */
export async function askIssue(
  screen: Screen,
  workspace: LocalState,
  title: string,
  drafts: MemoryRecord[],
): Promise<IssueKey | null> {
  const choices = new Map<string, IssueKey>(
    likelyIssues(workspace, drafts).map((issue, at) => [String(at + 1), issue]),
  );
  choices.set('r', 'repo');
  const lines = [...choices].map(([key, issue]) => `[${key}] ${nameIssue(workspace, issue)}`);
  const pager = new Pager([...lines, '[n] Another issue, by its number'].join('\n'));
  let chosen: IssueKey | undefined;
  while (!chosen) {
    const press = await screen.nextKey((size) => pager.view(size, title, ['Press a key in brackets', 'Esc back']));
    if (pager.scroll(press) || press.how !== 'typed') continue;
    if (isBack(press)) return null;
    chosen = choices.get(press.name);
    const accept = (line: string): unknown => (chosen = parseIssue(line));
    if (press.name === 'n') await askLine(screen, { title: 'The number of the issue', initial: '', accept });
  }
  return keyOf(workspace.cache, chosen);
}

interface Field {
  label: string;
  value: string;
  change: (line: string) => DraftChange;
}

function required(line: string): string {
  if (!line.trim()) throw new UsageError('This cannot be empty. Esc keeps it as it was.');
  return line;
}

function fieldsOf(draft: MemoryRecord): Field[] {
  if (draft.kind !== 'decision')
    return [{ label: 'Text', value: headline(draft), change: (line) => ({ text: required(line) }) }];
  return [
    { label: 'What', value: draft.what, change: (line) => ({ what: required(line) }) },
    { label: 'Why', value: draft.why, change: (why) => ({ why }) },
    {
      label: 'Rejected options, split by " | "',
      value: draft.alternatives.join(' | '),
      change: (line) => ({ alternatives: line.split(' | ') }),
    },
    { label: 'Consequences', value: draft.consequences, change: (consequences) => ({ consequences }) },
    { label: 'Slug', value: draft.slug, change: (line) => ({ slug: line.trim() }) },
  ];
}

/** Offers each field on one line, and saves each as it is entered. One that is not changed keeps its line breaks. */
export async function askContent(
  screen: Screen,
  draft: MemoryRecord,
  save: (change: DraftChange) => void,
): Promise<void> {
  const fields = fieldsOf(draft);
  for (const [at, { label, value, change }] of fields.entries()) {
    const initial = value === NOT_RECORDED ? '' : printable(value).replace(/\s*\n\s*/g, ' ');
    const title = `${label} (${at + 1}/${fields.length}) of ${draft.ref}`;
    const accept = (line: string): unknown => line !== initial && save(change(line));
    if (!(await askLine(screen, { title, initial, accept }))) return;
  }
}
