import { closeSync, existsSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FORMAT_VERSION, replaceFile, type StateFolder } from './state-folder';

// An index file maps keys to bytes, and is read by offset: the values, then a hash table, then a footer slot that
// locates the table. A slot is five doubles: the key's hash, the value's offset, length and checksum, and their sum.
const SLOT = 5;
const SLOT_BYTES = SLOT * 8;
const WRITE_BYTES = 1 << 20;

export class DamagedIndex extends Error {}

/** A 52-bit hash that is never 0. It is not cryptographic. */
export function fingerprint(text: string): number {
  let [high, low] = [0x811c9dc5 | 0, text.length];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul(low ^ code, 0x5bd1e995);
    low ^= low >>> 15;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}

function checksum(bytes: Uint8Array): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = 1;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ (words[at] ?? 0), 0x01000193);
  for (let at = words.length * 4; at < bytes.length; at++) sum = Math.imul(sum ^ (bytes[at] ?? 0), 0x01000193);
  return sum;
}

/** A key's hash, and its value's offset, length and checksum. */
type Entry = [hash: number, offset: number, length: number, checksum: number];

/** Detects a damaged slot. The 1 is added so that a zeroed part of the file does not pass for an empty slot. */
const slotSum = (slots: Float64Array, at: number): number =>
  (slots[at] ?? 0) + (slots[at + 1] ?? 0) + (slots[at + 2] ?? 0) + (slots[at + 3] ?? 0) + 1;

function tableOf(entries: Entry[], offset: number): Uint8Array {
  const count = entries.length * 2 + 1;
  const slots = new Float64Array((count + 1) * SLOT);
  for (const entry of entries) {
    let slot = entry[0] % count;
    while (slots[slot * SLOT]) slot = (slot + 1) % count;
    slots.set(entry, slot * SLOT);
  }
  slots.set([FORMAT_VERSION, offset, count], count * SLOT);
  for (let at = 0; at < slots.length; at += SLOT) slots[at + 4] = slotSum(slots, at);
  return new Uint8Array(slots.buffer);
}

/** Replaces the file atomically. Each value must start on a four-byte boundary of its buffer. */
export function writeIndexFile(state: StateFolder, name: string, values: Iterable<[string, Uint8Array]>): void {
  replaceFile(join(state.prepare(dirname(name)), basename(name)), (file) => {
    const entries: Entry[] = [];
    const buffered: Uint8Array[] = [];
    let [offset, written] = [0, 0];
    for (const [key, value] of values) {
      entries.push([fingerprint(key), offset, value.length, checksum(value)]);
      buffered.push(value);
      offset += value.length;
      if (offset - written < WRITE_BYTES) continue;
      writeFileSync(file, Buffer.concat(buffered.splice(0)));
      written = offset;
    }
    writeFileSync(file, Buffer.concat([...buffered, tableOf(entries, offset)]));
  });
}

/** An open index file. Whatever is read is checked, and a missing or damaged file throws `DamagedIndex`. */
export class IndexFile {
  private file?: number;
  private footer?: Float64Array;

  constructor(
    private readonly state: StateFolder,
    private readonly name: string,
  ) {}

  get(key: string): Uint8Array | undefined {
    const { table, count } = this.layout();
    const hash = fingerprint(key);
    for (let probe = 0; probe < count; probe++) {
      const [slotHash, offset = 0, length = 0, sum] = this.slotAt(table + ((hash + probe) % count) * SLOT_BYTES);
      if (slotHash === 0) return undefined;
      if (slotHash !== hash) continue;
      const value = this.read(offset, length);
      if (checksum(value) === sum) return value;
      break;
    }
    throw this.damaged();
  }

  exists(): boolean {
    return existsSync(join(this.state.path, this.name));
  }

  /** Reads the whole file, to find damage in parts that no query has read. */
  isDamaged(): boolean {
    try {
      const { table, count } = this.layout();
      for (let slot = 0; slot < count; slot++) {
        const [slotHash, offset = 0, length = 0, sum] = this.slotAt(table + slot * SLOT_BYTES);
        if (slotHash !== 0 && checksum(this.read(offset, length)) !== sum) return true;
      }
      return false;
    } catch {
      return this.exists();
    } finally {
      this.close();
    }
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = this.footer = undefined;
  }

  private layout(): { table: number; count: number } {
    this.footer ??= this.slotAt(fstatSync(this.open()).size - SLOT_BYTES);
    const [version, table = 0, count = 0] = this.footer;
    if (version !== FORMAT_VERSION) throw this.damaged();
    return { table, count };
  }

  private open(): number {
    try {
      return (this.file ??= openSync(join(this.state.path, this.name), 'r'));
    } catch (cause) {
      throw this.damaged(cause);
    }
  }

  private slotAt(offset: number): Float64Array {
    const slot = new Float64Array(this.read(offset, SLOT_BYTES).buffer);
    if (slot[4] !== slotSum(slot, 0) || !slot.every(Number.isSafeInteger)) throw this.damaged();
    return slot;
  }

  private read(offset: number, length: number): Uint8Array {
    try {
      const bytes = new Uint8Array(length);
      if (offset >= 0 && readSync(this.open(), bytes, 0, length, offset) === length) return bytes;
    } catch (cause) {
      throw this.damaged(cause);
    }
    throw this.damaged();
  }

  private damaged(cause?: unknown): DamagedIndex {
    return new DamagedIndex(`${join(this.state.path, this.name)} is missing or damaged.`, { cause });
  }
}
