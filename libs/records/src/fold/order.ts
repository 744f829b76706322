import { contentKey } from '../content';
import type { Entry } from '../entry';
import { groupBy } from '../group-by';
import { isConfirmed } from '../predicates';

const DELIVERY_RANK = { published: 0, queued: 1, local: 1, draft: 2, file: 3 };

function compare<T extends string | number>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function timeOf({ createdAt }: Entry): number {
  return Date.parse(createdAt) || 0;
}

/** Sorts first the entry that keeps a shared id or slug. The order is total, so that arrival order never matters. */
function byPrecedence(a: Entry, b: Entry): number {
  return (
    Number(isConfirmed(b)) - Number(isConfirmed(a)) ||
    DELIVERY_RANK[a.delivery] - DELIVERY_RANK[b.delivery] ||
    compare(a.commentId ?? Infinity, b.commentId ?? Infinity) ||
    timeOf(a) - timeOf(b) ||
    compare(a.id, b.id) ||
    compare(contentKey(a), contentKey(b)) ||
    compare(JSON.stringify(a), JSON.stringify(b))
  );
}

/** A writer's clock may be wrong, so GitHub's time decides where there is one. */
export const orderTimeOf = (entry: Entry): number =>
  (entry.delivery === 'published' && Date.parse(entry.postedAt ?? '')) || timeOf(entry);

export function oldestFirst<T extends Entry>(entries: readonly T[]): T[] {
  return entries
    .map((entry) => ({ entry, time: orderTimeOf(entry) }))
    .sort(
      ({ entry: a, time: aTime }, { entry: b, time: bTime }) =>
        aTime - bTime ||
        compare(a.commentId ?? Infinity, b.commentId ?? Infinity) ||
        timeOf(a) - timeOf(b) ||
        compare(a.id, b.id) ||
        compare(String(a.issue), String(b.issue)) ||
        byPrecedence(a, b),
    )
    .map(({ entry }) => entry);
}

/** Groups the entries by key, each group in order of precedence. */
export function duplicatesBy<T extends Entry>(entries: readonly T[], keyOf: (entry: T) => string): [T, ...T[]][] {
  return [...groupBy(entries, keyOf).values()].map((group) => group.sort(byPrecedence));
}
