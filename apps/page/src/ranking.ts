import { buildSegment, documentsOf, type Document, rank } from '@issueops/recall';
import type { MemoryRecord } from '@issueops/records';

const SLICE_MS = 12;

/** The index keeps a copy of what each match shows, and parses it for every hit. The page needs only the ref. */
const showingRef = ({ source, found }: Document): Document => ({
  source,
  found: { ...found, record: { ref: found.record.ref } as MemoryRecord },
});

/** The ranking of `issueops search`, over an index in memory. */
export class Ranking {
  private readonly segment = new Map<string, Uint8Array>();
  private readonly unbuilt: Iterator<[string, Uint8Array]>;

  /** The index is built in slices between the reader's actions, so that a large page opens at once. */
  constructor(private readonly records: MemoryRecord[]) {
    this.unbuilt = buildSegment(documentsOf(records).map(showingRef));
    const slice = (): void => void (this.buildUntil(performance.now() + SLICE_MS) || setTimeout(slice));
    setTimeout(slice);
  }

  /** Every hit, best first. */
  hits(query: string): { ref: string; via?: string }[] {
    this.buildUntil(Infinity);
    const index = { parts: [{ segment: this.segment, outdated: new Set<number>() }] };
    return rank(index, query, this.records.length, Date.now()).map(({ record, via }) => ({ ref: record.ref, via }));
  }

  /** True once the index is complete. */
  private buildUntil(deadline: number): boolean {
    while (performance.now() < deadline) {
      const next = this.unbuilt.next();
      if (next.done) return true;
      this.segment.set(...next.value);
    }
    return false;
  }
}
