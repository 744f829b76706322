import { derivedId } from '@issueops/records';
import type { LineReader } from './file-format';
import { asObject, asText, type Fields } from './json';
import type { Line } from './lines';
import { isWork, type Link, linkOf } from './links';
import { userMessage } from './message-text';

/** A message of the user's and all that follows it until the next, as a range of bytes. */
export interface TurnSpan {
  start: number;
  end: number;
  /** The turn that it continues. */
  before: TurnSpan | null;
  uuids: string[];
  isRewound: boolean;
}

/** More than the number of records between Claude's last message and the next prompt. */
const MAX_RECENT_LINES = 24;

/**
 * The turns that the user rewound, in the file's order. The client leaves them in the file, and gives the next prompt
 * a parent from before them. The whole file is read only if a prompt after `from` may follow a rewind.
 */
export function findRewound(read: LineReader, path: string, from: number, lookBack: number): TurnSpan[] {
  if (hasNoRewind(read(path, Math.max(0, from - lookBack)), from)) return [];
  const tree = new TurnTree();
  for (const { raw, start } of read(path, 0)) {
    const link = linkOf(raw);
    if (link) tree.add(link, start);
  }
  return tree.turns.filter(({ isRewound }) => isRewound);
}

/** The span that holds this byte. */
export function spanAt(spans: readonly TurnSpan[], byte: number): TurnSpan | undefined {
  for (let [low, high] = [0, spans.length]; low < high;) {
    const middle = (low + high) >> 1;
    const span = spans[middle];
    if (!span || byte < span.start) high = middle;
    else if (byte >= span.end) low = middle + 1;
    else return span;
  }
  return undefined;
}

/** Whether every prompt after `from` continues the turn before it. Checks only the few lines before each prompt. */
function hasNoRewind(lines: Iterable<Line>, from: number): boolean {
  let recent: string[] = [];
  let isFirst = from === 0;
  for (const { raw, start } of lines) {
    if (!raw.includes('"parentUuid"')) continue;
    const link = isWork(raw) ? null : linkOf(raw);
    if (link?.role === 'prompt' && !isFirst && start >= from && !continues(link, recent)) return false;
    if (link?.role === 'prompt' || link?.role === 'queued') [recent, isFirst] = [[], false];
    if (recent.push(raw) > MAX_RECENT_LINES) recent.shift();
  }
  return true;
}

function continues({ parent }: Link, recent: string[]): boolean {
  for (const raw of recent.toReversed()) {
    const link = linkOf(raw);
    if (parent === null || !link?.uuids.includes(parent)) continue;
    parent = link.parent;
    if (link.role !== 'other' || parent === null) return true;
  }
  return false;
}

const spanFrom = (start: number, before: TurnSpan | null): TurnSpan => ({
  start,
  end: Infinity,
  before,
  uuids: [],
  isRewound: false,
});

/**
 * Distinguishes a copy of a prompt from the same words sent again. A prompt can be megabytes, so only its start
 * is hashed.
 */
function stampOf(prompt: Fields): string {
  const content = JSON.stringify(asObject(prompt.message).content);
  return derivedId(asText(prompt.timestamp), content.length, content.slice(0, 1_000));
}

class TurnTree {
  /** The first span covers everything before the first prompt. */
  private current = spanFrom(-1, null);
  readonly turns = [this.current];
  private readonly turnOf = new Map<string, TurnSpan>();
  private readonly stamps = new Set<string>();
  /** The latest record with no parent, the turn before it, and whether any record has had a parent since. */
  private root: { record: Fields; before: TurnSpan; hasChild: boolean } | undefined;

  add(link: Link, start: number): void {
    const uuids = link.uuids.filter((uuid) => !this.turnOf.has(uuid));
    if (uuids.length === 0) return;
    const { role, record = {}, parent } = link;
    let turn = (parent !== null && this.turnOf.get(parent)) || this.current;
    if (role === 'prompt' && parent === null) turn = this.restartedBy(record) ?? turn;
    if (role === 'prompt' ? this.isCopy(record) : role !== 'other') turn = this.current;
    if (parent === null) this.root = { record, before: turn, hasChild: false };
    else if (this.root) this.root.hasChild = true;
    if (role === 'prompt' || role === 'queued') turn = this.begin(start, turn);
    for (const uuid of uuids) {
      this.turnOf.set(uuid, turn);
      turn.uuids.push(uuid);
    }
  }

  private begin(start: number, before: TurnSpan): TurnSpan {
    // A rewound turn is continued only when two terminals share one session, and then neither of them rewound.
    const isParallel = before.isRewound;
    for (let turn: TurnSpan | null = before; turn?.isRewound; turn = turn.before) turn.isRewound = false;
    if (!isParallel)
      for (let turn = this.current; turn.before && turn.start > before.start; turn = turn.before) turn.isRewound = true;
    this.current.end = start;
    this.current = spanFrom(start, isParallel ? this.current : before);
    this.turns.push(this.current);
    return this.current;
  }

  /**
   * The turn that a prompt with no parent rewinds to, if it replaces the first message. A prompt also has no parent
   * when it sends a plan after the context was cleared, or when an old client resumed a session in the same file.
   */
  private restartedBy(prompt: Fields): TurnSpan | undefined {
    if (!this.root?.hasChild || userMessage(prompt)?.kind === 'plan') return undefined;
    const { sessionId = prompt.sessionId, version = prompt.version, subtype } = this.root.record;
    const isSameRun = sessionId === prompt.sessionId && version === prompt.version;
    const canRewind = !/^[01]\./.test(asText(version)) && subtype !== 'compact_boundary';
    return isSameRun && canRewind ? this.root.before : undefined;
  }

  private isCopy(prompt: Fields): boolean {
    const known = this.stamps.size;
    return this.stamps.add(stampOf(prompt)).size === known;
  }
}
