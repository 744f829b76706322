import { contentKey } from '../content';
import type { Amendment, Entry, IssueKey, MemoryRecord, Target } from '../entry';
import { derivedId, issueOfRef, refOf } from '../identity';
import { isConfirmed } from '../predicates';
import { duplicatesBy, orderTimeOf, timeOf } from './order';

const idKey = (issue: IssueKey | null, id: string) => `${issue} ${id}`;

/** Only handoffs are updated. A newer version may be in the outbox, or in a new comment if the old one could not be edited. */
function latestHandoff(best: Entry, versions: Entry[]): Entry {
  const handoffs = versions.filter(({ kind }) => kind === 'handoff');
  const first = handoffs.find(({ delivery }) => delivery === 'published');
  const posted = handoffs
    .filter(({ delivery, author }) => delivery === 'published' && author === first?.author)
    .reduce((latest, each) => (timeOf(each) > timeOf(latest) ? each : latest), first ?? best);
  // The version that a model wrote comes last, and includes everything in the version made from facts alone.
  const waiting = handoffs.findLast(({ delivery }) => delivery === 'queued' || delivery === 'local');
  if (!waiting) return posted;
  return { ...waiting, author: waiting.author ?? posted.author, url: posted.url, commentId: posted.commentId };
}

/** One entry for each id in an issue. Hand-written decisions are all kept: their id comes from the slug, not the content. */
export function distinctEntries(entries: readonly Entry[]): Entry[] {
  return duplicatesBy(entries, ({ issue, id }) => idKey(issue, id)).flatMap((versions): Entry[] => {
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
    for (const [first, ...duplicates] of duplicatesBy(entries, refOf)) {
      const winner = this.add(first, refOf(first));
      if (duplicates.length > 0) this.addDuplicates(winner, duplicates);
    }
  }

  /** A ref with no issue was written before its record had one. The record may since have moved to the linker's issue. */
  find(target: Target, linker: Entry): MemoryRecord | undefined {
    const { id, ref } = target;
    const issue = issueOfRef(ref);
    if (issue !== null) return this.byId.get(idKey(issue, id)) ?? this.findByRef(target, linker);
    const from = linker.issue;
    return (
      this.byId.get(idKey(null, id)) ??
      this.byId.get(idKey(from, id)) ??
      this.byRef.get(refOf({ issue: from, slug: ref })) ??
      this.byRef.get(ref)
    );
  }

  /** Deleting a comment frees its slug. An entry that ended the deleted record must not end a later one with that slug. */
  private findByRef({ id, ref }: Target, linker: Entry): MemoryRecord | undefined {
    const record = this.byRef.get(ref);
    if (!record) return undefined;
    // A person may edit an older record to name a newer one.
    const isTyped = linker.kind !== 'amendment' && id === derivedId(record.issue ?? '', record.slug);
    const cameLater =
      orderTimeOf(record) >= orderTimeOf(linker) && (record.commentId ?? Infinity) > (linker.commentId ?? Infinity);
    return cameLater && !isTyped ? undefined : record;
  }

  private addDuplicates(winner: MemoryRecord, duplicates: Exclude<Entry, Amendment>[]): void {
    const byContent = new Map([[contentKey(winner), winner]]);
    for (const duplicate of duplicates) {
      const content = contentKey(duplicate);
      const isIdTaken = this.byId.has(idKey(duplicate.issue, duplicate.id));
      const twin = byContent.get(content);
      if (twin) {
        if (!isIdTaken) this.byId.set(idKey(duplicate.issue, duplicate.id), twin);
        continue;
      }
      const id = isIdTaken ? derivedId(duplicate.id, content) : duplicate.id;
      const record = this.add({ ...duplicate, id }, this.freeRef(winner.ref, id));
      byContent.set(content, record);
      // Only a confirmed record can win a slug. Unconfirmed ones just get distinct refs.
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
