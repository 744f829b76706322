import { count } from '@issueops/recall';
import { type Masked, maskedIn, maskedRemark } from '@issueops/record-log';
import { clip, headline, type IssueKey, type MemoryRecord } from '@issueops/records';
import { type Answer, approveDrafts } from '@issueops/sessions';
import { errorMessage, type Workspace } from '@issueops/workspace';
import { describeDraft, nameIssue } from '../describe-record';
import { remark } from '../output';
import { applyAnswers } from './apply';
import { describePlan } from './describe-plan';
import { askContent, askIssue, confirmPlan, showText } from './dialogs';
import type { Press } from './keyboard';
import type { Size } from './layout';
import { ListView } from './list-view';
import { Pager, stepOf } from './pager';
import { Interrupted, Screen } from './screen';
import { type Item, Worklist } from './worklist';

const HELP = `Nothing is posted or discarded until you press p, and then y.

↑ ↓    move (also k j, PgUp PgDn, Home End)
← →    previous or next issue; while reading, draft
Enter  read the whole draft, or go back
Space  select this draft
g      select its group's unanswered drafts
*      select all unanswered drafts
Esc    clear the selection

a      approve the selection, or this draft
d      discard
s      skip: decide later
m      move to another issue
c      switch between cross-issue and its issue only
e      edit this draft
u      undo

p      see what will go where, then post
q      quit; answers and edits are kept

(everyone) marks what can reach every briefing.`;

const READING_HINTS = [
  'a approve',
  'd discard',
  '←→ drafts',
  '↑↓ scroll',
  'u undo',
  'e edit',
  'm move',
  'p post',
  'Enter back',
];
const LABELS = { approve: 'To approve', discard: 'To discard', later: 'For later' };

const needsIssue = ({ draft }: Item): boolean => draft.issue === null && (!draft.branch || draft.kind === 'handoff');

const nameItems = ([first, ...others]: Item[]): string =>
  first && !others.length ? `“${clip(headline(first.draft), 40)}”` : count(others.length + 1, 'draft');

/** What each key does. */
class ReviewSession {
  private readonly listView: ListView;
  /** Set while one draft fills the screen. */
  private reader: Pager | null = null;
  private notice: string;
  private ending: 'quit' | 'post' | null = null;

  private readonly actions = new Map<string, () => unknown>([
    ['return', () => (this.reader = this.reader ? null : new Pager(''))],
    ['escape', () => (this.reader ? (this.reader = null) : this.list.selected.clear())],
    ['space', () => this.select(this.list.current ? [this.list.current] : [], 1)],
    ['g', () => this.select(this.list.group)],
    ['*', () => this.select(this.list.items)],
    ['a', () => this.answer('approve')],
    ['d', () => this.answer('discard')],
    ['s', () => this.answer(null)],
    ['m', () => this.moveToIssue()],
    ['c', () => this.switchScope()],
    ['e', () => this.edit()],
    ['u', () => this.undo()],
    ['p', () => this.post()],
    ['?', () => showText(this.screen, 'Keys', HELP)],
    ['q', () => (this.reader ? (this.reader = null) : (this.ending = 'quit'))],
  ]);

  constructor(
    private readonly workspace: Workspace,
    private readonly screen: Screen,
    private readonly list: Worklist,
  ) {
    this.listView = new ListView(workspace, list);
    const kept = list.items.filter(({ answer }) => answer).length;
    this.notice = kept ? `${count(kept, 'answer')} kept from last time.` : 'Nothing is posted until you press p.';
  }

  /** True if the answers were confirmed. */
  async run(): Promise<boolean> {
    while (!this.ending && this.list.current) {
      const press = await this.screen.nextKey((size) => this.view(size));
      this.notice = '';
      try {
        if (!this.navigate(press)) await this.act(press);
      } catch (error) {
        if (error instanceof Interrupted) throw error;
        this.notice = this.list.reload() || errorMessage(error);
      }
    }
    return this.ending === 'post';
  }

  private view(size: Size): string[] {
    const { current, position, items } = this.list;
    if (!this.reader || !current) return this.listView.view(size, this.notice);
    const text = describeDraft(this.workspace, current.draft);
    if (text !== this.reader.text) this.reader = new Pager(text);
    const title = `Draft ${position + 1}/${items.length}  ${current.answer ? LABELS[current.answer] : 'No answer yet'}`;
    return this.reader.view(size, title, READING_HINTS, this.notice);
  }

  /** While one draft is being read, keys act on it alone. */
  private get targets(): Item[] {
    return this.reader && this.list.current ? [this.list.current] : this.list.targets;
  }

  private navigate(press: Press): boolean {
    const { list, reader } = this;
    if (press.name === 'left' || press.name === 'right') {
      const direction = press.name === 'left' ? -1 : 1;
      if (reader) list.move(direction);
      else list.moveToGroup(direction);
      return true;
    }
    if (reader) return reader.scroll(press);
    const step = stepOf(press, this.listView.height, list.items.length);
    list.move(step ?? 0);
    return step !== undefined;
  }

  private async act({ name, how }: Press): Promise<void> {
    const action = this.actions.get(name);
    if (how !== 'typed') this.notice = 'Pasted text is ignored. Press one key at a time.';
    else if (action) await action();
    else this.notice = 'Press ? to see the keys.';
  }

  private select(items: Item[], thenMove = 0): void {
    this.reader = null;
    this.list.toggle(items);
    this.list.move(thenMove);
  }

  private async answer(answer: Answer | null): Promise<void> {
    const { list, targets } = this;
    const unfiled = answer === 'approve' ? targets.filter(needsIssue) : [];
    const issue = unfiled.length ? await this.askIssue(unfiled) : undefined;
    if (issue === null) return;
    const label = `${LABELS[answer ?? 'later']}: ${nameItems(targets)}`;
    // Found before filing changes the order.
    const ahead = [...list.items.slice(list.position), ...list.items.slice(0, list.position)];
    const next = ahead.find((item) => !item.answer && !targets.includes(item));
    await list.asOneStep(label, () => {
      for (const item of unfiled) list.edit(item, { issue });
      for (const item of targets) list.answer(item, answer);
    });
    for (const item of targets) list.selected.delete(item);
    list.current = next ?? list.current;
    this.notice = list.items.every((item) => item.answer) ? 'Every draft has an answer. Press p to post.' : label;
  }

  private askIssue(items: Item[]): Promise<IssueKey | null> {
    const drafts = this.list.items.map(({ draft }) => draft);
    return askIssue(this.screen, this.workspace, `Which issue for ${nameItems(items)}?`, drafts);
  }

  private async moveToIssue(): Promise<void> {
    const { list, targets } = this;
    const issue = await this.askIssue(targets);
    if (issue === null) return;
    const label = `Moved ${nameItems(targets)} to ${nameIssue(this.workspace, issue)}`;
    await list.asOneStep(label, () => targets.forEach((item) => list.edit(item, { issue })));
    this.notice = label;
  }

  private async switchScope(): Promise<void> {
    const { list, targets } = this;
    const scope = targets.every(({ draft }) => draft.scope === 'cross-issue') ? 'issue' : 'cross-issue';
    const label = `${scope === 'issue' ? 'For its issue only' : 'Across issues'}: ${nameItems(targets)}`;
    await list.asOneStep(label, () => targets.forEach((item) => list.edit(item, { scope })));
    this.notice = label;
  }

  private async edit(): Promise<void> {
    const { list } = this;
    const item = list.current;
    const masked: Masked[] = [];
    if (!item || item.draft.kind === 'handoff') this.notice = 'A handoff cannot be edited.';
    else
      await list.asOneStep(`Edited ${nameItems([item])}`, () =>
        askContent(this.screen, item.draft, (change) => {
          list.edit(item, change);
          masked.push(...maskedIn(change, this.workspace.secrets));
          if (masked.length) this.notice = maskedRemark(item.draft.ref, masked, 'with e');
        }),
      );
  }

  private undo(): void {
    const label = this.list.undo();
    this.notice = label ? `Undone. ${label}` : 'There is nothing to undo.';
  }

  private async post(): Promise<void> {
    const { list, workspace } = this;
    this.notice = list.reload();
    if (this.notice) return;
    if (!list.items.some(({ answer }) => answer)) {
      this.notice = 'No draft has an answer yet. Press a to approve one, or d to discard it.';
      return;
    }
    const outcomes = await approveDrafts(workspace, list.answered('approve'), { dryRun: true });
    if (!(await confirmPlan(this.screen, describePlan(workspace, outcomes, list.answered('discard'))))) return;
    this.notice = list.reload();
    if (!this.notice) this.ending = 'post';
  }
}

/** Reviews the drafts on a full screen. Answers are saved as they are given, and applied together once confirmed. */
export async function reviewDrafts(workspace: Workspace, drafts: MemoryRecord[]): Promise<void> {
  const list = new Worklist(workspace, drafts);
  const screen = new Screen();
  let isConfirmed = false;
  try {
    isConfirmed = await new ReviewSession(workspace, screen, list).run();
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  } finally {
    screen.close();
  }
  if (isConfirmed) return applyAnswers(workspace, list.answered('approve'), list.answered('discard'));
  const kept = list.items.filter(({ answer }) => answer).length;
  remark(
    kept > 0 && `Nothing was posted or discarded. ${count(kept, 'answer')} kept: run \`issueops review\` and press p.`,
  );
}
