import { buildSegment, type Document, documentsOf, type Found, rank } from '@issueops/recall';
import type { MemoryRecord } from '@issueops/records';

const SLICE_MS = 12;

/** The ranking of `issueops search`, over an index in memory. */
export class Ranking {
  private readonly segment = new Map<string, Uint8Array>();
  private readonly documents: Document[];
  private readonly unbuilt: Iterator<[string, Uint8Array] | null>;

  /** The index is built in slices between the reader's actions, so that a large page opens at once. */
  constructor(records: MemoryRecord[]) {
    this.documents = documentsOf(records);
    this.unbuilt = buildSegment(this.documents);
    const slice = (): void => void (this.buildUntil(performance.now() + SLICE_MS) || setTimeout(slice));
    setTimeout(slice);
  }

  /** Every hit, best first. */
  hits(query: string): { ref: string; via?: string }[] {
    this.buildUntil(Infinity);
    const foundAt = (document: number): Found => this.documents[document]?.found as Found;
    const index = { parts: [{ segment: this.segment, outdated: new Set<number>(), foundAt }] };
    return rank(index, query, this.documents.length, Date.now()).map(({ record, via }) => ({ ref: record.ref, via }));
  }

  /** True once the index is complete. */
  private buildUntil(deadline: number): boolean {
    while (performance.now() < deadline) {
      const next = this.unbuilt.next();
      if (next.done) return true;
      if (next.value) this.segment.set(...next.value);
    }
    return false;
  }
}
