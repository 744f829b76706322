import { contentKey, type Entry, type MemoryRecord } from '@issueops/records';

const stemOf = (slug: string): string => slug.replace(/-\d+$/, '');

/** An issue's confirmed records, arranged so that planning a write takes the same time however many there are. */
export class KnownRecords {
  private readonly bySlug = new Map<string, MemoryRecord[]>();
  private readonly byContent = new Map<string, MemoryRecord[]>();
  private readonly lastSerial = new Map<string, number>();

  /** An unconfirmed record does not reserve its slug, so it never blocks a confirmed one. */
  constructor(records: MemoryRecord[]) {
    for (const record of records) if (record.confirmed) this.add(record);
  }

  add(record: MemoryRecord): void {
    const [slug, content] = [record.slug, contentKey(record)];
    this.bySlug.set(slug, [...(this.bySlug.get(slug) ?? []), record]);
    this.byContent.set(content, [...(this.byContent.get(content) ?? []), record]);
  }

  /** The record that has this slug, other than the entry itself. */
  holderOf(slug: string, { id }: Entry): MemoryRecord | undefined {
    return this.bySlug.get(slug)?.find((record) => record.id !== id && !record.conflictsWith);
  }

  /** The active records that say the same as the entry. Those with its slug, or a numbered form of it, come first. */
  twinsOf(entry: Entry): { record: MemoryRecord; sharesSlug: boolean }[] {
    return (this.byContent.get(contentKey(entry)) ?? [])
      .filter(({ id, status }) => id !== entry.id && status === 'active')
      .map((record) => ({ record, sharesSlug: [record.slug, stemOf(record.slug)].includes(entry.slug) }))
      .sort((a, b) => Number(b.sharesSlug) - Number(a.sharesSlug));
  }

  /** The entry's slug, or the first of `slug-2`, `slug-3`… that is free. */
  freeSlug({ slug, id }: Entry): string {
    const isFree = (name: string): boolean => !this.bySlug.get(name)?.some((record) => record.id !== id);
    if (isFree(slug)) return slug;
    let serial = this.lastSerial.get(slug) ?? 2;
    while (!isFree(`${slug}-${serial}`)) serial++;
    this.lastSerial.set(slug, serial);
    return `${slug}-${serial}`;
  }
}
