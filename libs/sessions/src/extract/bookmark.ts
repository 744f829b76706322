import { closeSync, openSync, readSync, statSync } from 'node:fs';
import type { Cursor } from '@issueops/extractor';
import { derivedId } from '@issueops/records';
import type { Mining } from '@issueops/store';

/** Enough to hold a record's uuid or session. */
const SEALED_BYTES = 2048;

function hashBefore(path: string, size: number): string {
  const file = openSync(path, 'r');
  try {
    const from = Math.max(0, size - SEALED_BYTES);
    const bytes = Buffer.alloc(Math.max(0, size - from));
    return derivedId(bytes.toString('latin1', 0, readSync(file, bytes, 0, bytes.length, from)));
  } finally {
    closeSync(file);
  }
}

/** Where the detectors or the models have got to in one transcript. Make it before the file is read. */
export class Bookmark {
  /** None if the file is new, or is no longer the one that was read, as when each run saves over the last. */
  readonly cursor: Cursor | undefined;
  private readonly seal: { size: number; hash: string };

  constructor(
    private readonly mining: Mining,
    private readonly path: string,
    private readonly reader: 'detectors' | 'models',
  ) {
    const { size } = statSync(path);
    this.seal = { size, hash: hashBefore(path, size) };
    const saved = mining.progress(path)[reader];
    const isReplaced = saved?.seal && saved.seal.hash !== hashBefore(path, saved.seal.size);
    this.cursor = isReplaced ? undefined : saved;
  }

  moveTo({ offset, context }: Cursor): void {
    if (offset === this.cursor?.offset) return;
    this.mining.updateProgress(this.path, () => ({ [this.reader]: { offset, context, seal: this.seal } }));
  }
}
