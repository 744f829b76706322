import { isConfirmed } from '../confirmation';
import { contentKey } from '../content';
import type { Amendment, Entry, IssueKey, MemoryRecord, Target } from '../entry';
import { derivedId, issueOfRef, refOf } from '../identity';
import { rivalsBy, timeOf } from './order';

const idKey = (issue: IssueKey | null, id: string) => `${issue} ${id}`;

/** A handoff is the one entry that its writer updates: in the outbox, or in a new comment if the old one cannot take it. */
function latestHandoff(best: Entry, versions: Entry[]): Entry {
  const handoffs = versions.filter(({ kind }) => kind === 'handoff');
  const first = handoffs.find(({ delivery }) => delivery === 'published');
  const posted = handoffs
    .filter(({ delivery, author }) => delivery === 'published' && author === first?.author)
    .reduce((latest, each) => (timeOf(each) > timeOf(latest) ? each : latest), first ?? best);
  // The version that a model wrote comes last, and holds all that the factual one beside it does.
  const waiting = handoffs.findLast(({ delivery }) => delivery === 'queued' || delivery === 'local');
  if (!waiting) return posted;
  return { ...waiting, author: waiting.author ?? posted.author, url: posted.url, commentId: posted.commentId };
}

/** One entry for each id within an issue, but for hand-written markers, whose shared id says nothing of their content. */
export function distinctEntries(entries: readonly Entry[]): Entry[] {
  return rivalsBy(entries, ({ issue, id }) => idKey(issue, id)).flatMap((versions): Entry[] => {
    const [best] = versions;
    if (versions.length === 1) return [best];
    if (best.kind === 'handoff') return [latestHandoff(best, versions)];
    if (best.delivery !== 'published' || best.id !== derivedId(best.issue ?? '', best.slug)) return [best];
    return versions.filter(({ delivery, slug }) => delivery === 'published' && slug === best.slug);
  });
}

/** Gives every record a ref and an id of its own, and finds the record that a link means. */
export class Register {
  readonly records: MemoryRecord[] = [];
  /** Each record that lost its slug, with the one that holds it. */
  readonly lostTo = new Map<MemoryRecord, MemoryRecord>();
  private readonly byId = new Map<string, MemoryRecord>();
  private readonly byRef = new Map<string, MemoryRecord>();

  constructor(entries: readonly Exclude<Entry, Amendment>[]) {
    for (const [first, ...rivals] of rivalsBy(entries, refOf)) {
      const winner = this.add(first, refOf(first));
      if (rivals.length > 0) this.addRivals(winner, rivals);
    }
  }

  /** A bare ref was written before its record had an issue, so it may by now be in the issue of whoever links to it. */
  find(target: Target, linker: Entry): MemoryRecord | undefined {
    const { id, ref } = target;
    const issue = issueOfRef(ref);
    if (issue !== null) return this.byId.get(idKey(issue, id)) ?? this.namesake(target, linker);
    const from = linker.issue;
    return (
      this.byId.get(idKey(null, id)) ??
      this.byId.get(idKey(from, id)) ??
      this.byRef.get(refOf({ issue: from, slug: ref })) ??
      this.byRef.get(ref)
    );
  }

  /** Deleting a comment frees its slug, and what ended the deleted record must not end the next one of that name. */
  private namesake({ id, ref }: Target, linker: Entry): MemoryRecord | undefined {
    const record = this.byRef.get(ref);
    if (!record) return undefined;
    // A person may edit an older record to name a newer one.
    const isTyped = linker.kind !== 'amendment' && id === derivedId(record.issue ?? '', record.slug);
    const cameLater =
      timeOf(record) > timeOf(linker) && (record.commentId ?? Infinity) > (linker.commentId ?? Infinity);
    return cameLater && !isTyped ? undefined : record;
  }

  private addRivals(winner: MemoryRecord, rivals: Exclude<Entry, Amendment>[]): void {
    const byContent = new Map([[contentKey(winner), winner]]);
    for (const rival of rivals) {
      const content = contentKey(rival);
      const isIdTaken = this.byId.has(idKey(rival.issue, rival.id));
      const twin = byContent.get(content);
      if (twin) {
        if (!isIdTaken) this.byId.set(idKey(rival.issue, rival.id), twin);
        continue;
      }
      const id = isIdTaken ? derivedId(rival.id, content) : rival.id;
      const record = this.add({ ...rival, id }, this.freeRef(winner.ref, id));
      byContent.set(content, record);
      // Only a confirmed record holds a slug, so others only need telling apart.
      if (winner.confirmed) this.lostTo.set(record, winner);
    }
  }

  private freeRef(ref: string, id: string): string {
    const hash = derivedId(id);
    let length = 4;
    while (length < hash.length && this.byRef.has(`${ref}~${hash.slice(0, length)}`)) length++;
    return `${ref}~${hash.slice(0, length)}`;
  }

  private add(entry: Exclude<Entry, Amendment>, ref: string): MemoryRecord {
    const record: MemoryRecord = { ...entry, ref, status: 'active', confirmed: isConfirmed(entry) };
    this.records.push(record);
    this.byId.set(idKey(record.issue, record.id), record);
    this.byRef.set(record.ref, record);
    return record;
  }
}
