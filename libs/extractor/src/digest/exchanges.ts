import { derivedId } from '@issueops/records';
import type { Cursor } from '../cursor';
import { endOf } from './truncate';
import type { PlacedTurn } from './dialogue';
import type { DialogueTurn, Exchange } from './digest';

const CONTEXT_CHARS = 2_000;
/** Enough of the turn before to distinguish one "yes" from another. */
const ID_LEAD_CHARS = 200;

export interface Passage {
  exchange: Exchange;
  context: DialogueTurn[];
  chars: number;
}

/** Groups turns into exchanges, remembering only as much of the past as the next one needs for context. */
export class Exchanges {
  private recent: PlacedTurn[] = [];

  constructor(
    private readonly from: Cursor,
    private readonly maxChars: number,
  ) {}

  /** What starts before the cursor is context only, so an exchange that went on after it yields just its new turns. */
  *of(dialogue: Iterable<PlacedTurn>): Generator<Passage, void> {
    let open: PlacedTurn[] = [];
    let chars = 0;
    for (const placed of dialogue) {
      if (placed.position < this.from.offset) {
        this.remember([placed]);
        continue;
      }
      const { by, text } = placed.turn;
      const last = open.at(-1)?.turn;
      if (last && ((by === 'user' && last.by === 'assistant') || chars + text.length > this.maxChars)) {
        yield this.close(open, chars);
        [open, chars] = [[], 0];
      }
      open.push(placed);
      chars += text.length;
    }
    if (open.length > 0) yield this.close(open, chars);
  }

  /** The cursor for `offset`, which lies after every exchange yielded so far. */
  cursorAt(offset: number): Cursor {
    return { offset, context: Math.min(offset, ...this.recent.map(({ line }) => line)) };
  }

  private close(open: PlacedTurn[], chars: number): Passage {
    const turns = open.map(({ turn }) => turn);
    const lead = endOf(this.recent.at(-1)?.turn.text ?? '', ID_LEAD_CHARS);
    // Version 0.7.0 did not read plans from ExitPlanMode, and an exchange that it mined must keep its id.
    const spoken = open.filter(({ isPlanResult }) => !isPlanResult);
    const said = (spoken.length > 0 ? spoken : open).map(({ turn: { by, text } }) => `${by}:${text}`);
    const id = derivedId(lead, said.join('\n'));
    const { offset, context } = this.cursorAt(open[0]?.position ?? 0);
    const resume = { offset, context: open.reduce((min, { line }) => Math.min(min, line), context) };
    const passage = { exchange: { id, turns, resume }, context: this.recent.map(({ turn }) => turn), chars };
    this.remember(open);
    return passage;
  }

  private remember(turns: PlacedTurn[]): void {
    const kept: PlacedTurn[] = [];
    let room = CONTEXT_CHARS;
    for (const placed of [...this.recent, ...turns].reverse()) {
      const { text } = placed.turn;
      const fitting = text.length <= room ? text : `…${endOf(text, room - 1)}`;
      kept.unshift({ ...placed, turn: { ...placed.turn, text: fitting } });
      room -= text.length;
      if (room <= 1) break;
    }
    this.recent = kept;
  }
}
