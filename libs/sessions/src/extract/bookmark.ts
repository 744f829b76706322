import { statSync } from 'node:fs';
import { type Cursor, readBytes } from '@issueops/extractor';
import { derivedId } from '@issueops/records';
import type { Mining } from '@issueops/store';

/** How much of the file's end is hashed to detect a replaced file. Enough to include a uuid or session id. */
const SEALED_BYTES = 2048;

function hashBefore(path: string, size: number): string {
  const from = Math.max(0, size - SEALED_BYTES);
  return derivedId(readBytes(path, from, Math.max(0, size - from)).toString('latin1'));
}

/** How far the detectors or the models have read one transcript. Create it before the file is read. */
export class Bookmark {
  /** Undefined if the file is new or was replaced, as when each CI run overwrites the last one's file. */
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
