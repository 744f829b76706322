import { count } from '@issueops/recall';
import { groupBy, headline, isRepositoryWide, isUnconfirmed } from '@issueops/records';
import { groupOf } from '@issueops/sessions';
import type { LocalState } from '@issueops/workspace';
import { describeDraft, nameGroup } from '../describe-record';
import { clamp, fit, hintRows, padded, type Size, styled, wrap } from './layout';
import { noticeRows } from './pager';
import type { Item, Worklist } from './worklist';

const HINTS = [
  'a approve',
  'd discard',
  'Enter read',
  'p post',
  'q quit',
  'u undo',
  'Space select',
  'g group',
  '* all',
  'e edit',
  'm move',
  '? keys',
];
/** With fewer rows than this, the list takes them all, and a draft is read with Enter. */
const MIN_ROWS_FOR_PREVIEW = 14;
const MIN_COLUMNS_FOR_KIND = 60;

function titleOf(list: Worklist, columns: number): string {
  const [approved, discarded] = [list.answered('approve').length, list.answered('discard').length];
  const place = `${list.position + 1}/${list.items.length}`;
  const selected = list.selected.size ? `  ${list.selected.size} selected` : '';
  const long = `Draft ${place}  ✓ ${approved} to approve  ✗ ${discarded} to discard${selected}`;
  return fit(long.length <= columns ? long : `${place} ✓${approved} ✗${discarded}${selected}`, columns);
}

/** Scrolls to keep the cursor in sight, and shows the draft at the cursor below the list. */
export class ListView {
  /** How many rows of the list were shown last. */
  height = 1;
  private top = 0;
  private readonly names = new Map<string, string>();

  constructor(
    private readonly workspace: LocalState,
    private readonly list: Worklist,
  ) {}

  view(size: Size, notice: string): string[] {
    const { columns, rows } = size;
    const footer = [...noticeRows(notice, size), ...hintRows(HINTS, columns, rows < 12 ? 1 : 2)];
    const room = Math.max(1, rows - 1 - footer.length);
    const lines = [...groupBy(this.list.items, ({ draft }) => groupOf(draft)).values()].flatMap((group) => [
      { group, item: undefined },
      ...group.map((item) => ({ group, item })),
    ]);
    this.height = rows < MIN_ROWS_FOR_PREVIEW ? room : Math.min(lines.length, Math.floor(room / 2));

    const at = lines.findIndex(({ item }) => item === this.list.current);
    const margin = this.height > 3 ? 1 : 0;
    const inSight = clamp(this.top, at + margin + 1 - this.height, at - 1);
    this.top = clamp(inSight, 0, lines.length - this.height);
    // The first row names its group even when the heading has scrolled away.
    const shown = lines
      .slice(this.top, this.top + this.height)
      .map(({ group, item }, row) =>
        item && (row > 0 || item === this.list.current) ? this.row(item, columns) : this.heading(group, columns),
      );
    const body = [...shown, ...(rows < MIN_ROWS_FOR_PREVIEW ? [] : this.preview(columns, room - this.height))];
    return [styled('bold', titleOf(this.list, columns)), ...padded(body, room), ...footer];
  }

  private heading([{ draft }, ...others]: [Item, ...Item[]], columns: number): string {
    const name = this.names.get(groupOf(draft)) ?? nameGroup(this.workspace, draft);
    this.names.set(groupOf(draft), name);
    return styled('bold', fit(`${name} (${others.length + 1})`, columns));
  }

  private row(item: Item, columns: number): string {
    const { draft, answer } = item;
    const isCurrent = item === this.list.current;
    const marks = `${isCurrent ? '>' : ' '}${this.list.selected.has(item) ? '*' : ' '}`;
    const box = answer ? { approve: '[✓]', discard: '[✗]' }[answer] : '[ ]';
    const kind = columns < MIN_COLUMNS_FOR_KIND ? '' : `${draft.kind.padEnd(9)} `;
    const notes = `${isRepositoryWide(draft) ? '(everyone) ' : ''}${isUnconfirmed(draft) ? '(unconfirmed) ' : ''}`;
    const row = fit(`${marks}${box} ${kind}${notes}${headline(draft)}`, columns);
    if (isCurrent) return styled('inverse', row);
    return answer ? styled(answer === 'approve' ? 'green' : 'red', row) : row;
  }

  private preview(columns: number, height: number): string[] {
    const text = this.list.current ? wrap(describeDraft(this.workspace, this.list.current.draft), columns) : [];
    const rule = styled('dim', '─'.repeat(columns));
    if (text.length < height) return [rule, ...text];
    const shown = text.slice(0, height - 2);
    const more = `… ${count(text.length - shown.length, 'more line')}: Enter shows all`;
    return [rule, ...shown, styled('dim', fit(more, columns))];
  }
}
