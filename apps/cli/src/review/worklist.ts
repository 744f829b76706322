import { count } from '@issueops/recall';
import type { MemoryRecord } from '@issueops/records';
import {
  type Answer,
  awaitingReview,
  type DraftChange,
  editUndoably,
  groupOf,
  SavedAnswers,
  versionOf,
} from '@issueops/sessions';
import type { Workspace } from '@issueops/workspace';
import { clamp } from './layout';

export interface Item {
  draft: MemoryRecord;
  answer: Answer | null;
}

/** What one key changed, and how to take it back. */
interface Step {
  label: string;
  order: Item[];
  current: Item | undefined;
  reversals: (() => void)[];
}

/** The drafts under review, with the cursor, the selection and the answers. Every change is saved at once. */
export class Worklist {
  items: Item[];
  current: Item | undefined;
  readonly selected = new Set<Item>();
  private readonly saved: SavedAnswers;
  private steps: Step[] = [];

  constructor(
    private readonly workspace: Workspace,
    drafts: MemoryRecord[],
  ) {
    this.saved = new SavedAnswers(workspace.state);
    this.items = drafts.map((draft) => ({ draft, answer: this.saved.get(draft) }));
    this.current = this.items.find(({ answer }) => !answer) ?? this.items[0];
  }

  get position(): number {
    return this.current ? this.items.indexOf(this.current) : 0;
  }

  /** What a key acts on: the selected drafts, or else the one at the cursor. */
  get targets(): Item[] {
    return this.items.filter((item) => (this.selected.size ? this.selected.has(item) : item === this.current));
  }

  /** The drafts in the same group as the one at the cursor. */
  get group(): Item[] {
    return this.items.filter(({ draft }) => this.current && groupOf(draft) === groupOf(this.current.draft));
  }

  answered(answer: Answer): MemoryRecord[] {
    return this.items.flatMap((item) => (item.answer === answer ? item.draft : []));
  }

  move(by: number): void {
    this.current = this.items[clamp(this.position + by, 0, this.items.length - 1)];
  }

  /** Goes to the start of the next group, or back to the nearest start. */
  moveToGroup(direction: 1 | -1): void {
    const groups = this.items.map(({ draft }) => groupOf(draft));
    const { position } = this;
    const starts = this.items.filter((_, at) => groups[at] !== groups[at - 1] && (at - position) * direction > 0);
    this.current = starts.at(direction > 0 ? 0 : -1) ?? this.current;
  }

  /** Selects these, or clears them if they are selected. Answered drafts are left out while any has no answer. */
  toggle(items: Item[]): void {
    const open = items.filter(({ answer }) => !answer);
    const wanted = open.length ? open : items;
    if (wanted.every((item) => this.selected.has(item))) for (const item of items) this.selected.delete(item);
    else for (const item of wanted) this.selected.add(item);
  }

  /** Runs `work`, whose changes are then undone together. */
  async asOneStep(label: string, work: () => unknown): Promise<void> {
    const step: Step = { label, order: [...this.items], current: this.current, reversals: [] };
    this.steps.push(step);
    try {
      await work();
    } finally {
      if (!step.reversals.length) this.steps.pop();
    }
  }

  answer(item: Item, answer: Answer | null): void {
    const before = item.answer;
    if (answer === before) return;
    this.saveAnswer(item, answer);
    this.steps.at(-1)?.reversals.push(() => this.saveAnswer(item, before));
  }

  edit(item: Item, change: DraftChange): void {
    const before = item.draft;
    if (JSON.stringify({ ...before, ...change }) === JSON.stringify(before)) return;
    const { edited, undo } = editUndoably(this.workspace, before, change);
    this.replaceDraft(item, edited);
    this.steps.at(-1)?.reversals.push(() => this.replaceDraft(item, undo()));
    if (groupOf(before) === groupOf(item.draft)) return;
    this.items = this.items.filter((other) => other !== item);
    const last = this.items.map(({ draft }) => groupOf(draft)).lastIndexOf(groupOf(item.draft));
    this.items.splice(last < 0 ? this.items.length : last + 1, 0, item);
  }

  /** Takes back the last step, and returns its label. */
  undo(): string | undefined {
    const step = this.steps.pop();
    if (!step) return undefined;
    for (const reverse of step.reversals.reverse()) reverse();
    this.items = step.order;
    this.current = step.current;
    this.selected.clear();
    return step.label;
  }

  /** Catches up with other processes. A draft that one of them changed loses its answer. Returns what to tell the user. */
  reload(): string {
    const waiting = new Map(awaitingReview(this.workspace).map((draft) => [draft.id, draft]));
    const changed = this.items.filter(({ draft }) => {
      const latest = waiting.get(draft.id);
      return !latest || versionOf(latest) !== versionOf(draft);
    });
    if (!changed.length) return '';
    for (const item of changed) Object.assign(item, { draft: waiting.get(item.draft.id) ?? item.draft, answer: null });
    const { position } = this;
    this.items = this.items.filter(({ draft }) => waiting.has(draft.id));
    this.current = changed.find(({ draft }) => waiting.has(draft.id)) ?? this.items[position] ?? this.items.at(-1);
    this.selected.clear();
    this.steps = [];
    return `${count(changed.length, 'draft')} changed outside this review. Any that still waits needs a new answer.`;
  }

  private saveAnswer(item: Item, answer: Answer | null): void {
    this.saved.set(item.draft, answer);
    item.answer = answer;
  }

  /** The answer goes with the draft, since the change is the user's own. */
  private replaceDraft(item: Item, draft: MemoryRecord): void {
    this.saved.set(item.draft, null);
    this.saved.set(draft, item.answer);
    item.draft = draft;
  }
}
