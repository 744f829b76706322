import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { isObject } from '@issueops/records';
import { FORMAT_VERSION, type StateFolder } from './state-folder';

/** A record, worded beforehand, and what must be seen for it to come up. */
export interface Cue {
  id: string;
  when: string[];
  line: string;
}

const DIGITS = 10;
const KEYS_PER_BUCKET = 4;
const LONGEST_BUCKET = 64 * 1024 * 1024;

const isCue = (value: unknown): value is Cue =>
  isObject(value) && typeof value.id === 'string' && typeof value.line === 'string' && Array.isArray(value.when);

function hash(key: string): number {
  let sum = 0;
  for (let at = 0; at < key.length; at++) sum = (Math.imul(sum, 31) + key.charCodeAt(at)) >>> 0;
  return sum;
}

/**
 * Cues by key, in a hash table on disk, so that a tool hook reads a few hundred bytes however many records there are.
 * The file is a row of fixed-width numbers (the version, the bucket count, each bucket's offset), then the buckets as JSON.
 */
export class CueTable {
  private readonly name: string;

  /** `owner` tells apart the repositories that share a state folder. */
  constructor(
    private readonly state: StateFolder,
    owner: string,
  ) {
    this.name = `cache/cues-${hash(owner)}`;
  }

  /** Like any cache, it is not worth a failure. */
  save(byKey: Map<string, Cue[]>): void {
    const buckets = Array.from({ length: Math.ceil(byKey.size / KEYS_PER_BUCKET) }, (): [string, Cue[]][] => []);
    for (const pair of byKey) buckets[hash(pair[0]) % buckets.length]?.push(pair);
    const bodies = buckets.map((bucket) => JSON.stringify(bucket));
    let offset = (buckets.length + 3) * DIGITS;
    const numbers = [
      FORMAT_VERSION,
      buckets.length,
      offset,
      ...bodies.map((body) => (offset += Buffer.byteLength(body))),
    ];
    try {
      this.state.writeText(
        this.name,
        numbers.map((number) => String(number).padStart(DIGITS)).join('') + bodies.join(''),
      );
    } catch (error) {
      this.state.problems.add((error as Error).message);
    }
  }

  exists(): boolean {
    return existsSync(join(this.state.path, this.name));
  }

  /** Reads the whole table, and gives its name if any of it is unreadable. */
  damaged(): string[] {
    if (!this.exists()) return [];
    try {
      const bytes = readFileSync(join(this.state.path, this.name));
      const at = (index: number): number => parseInt(bytes.toString('latin1', index * DIGITS, (index + 1) * DIGITS));
      for (let bucket = 0; bucket < at(1); bucket++) JSON.parse(bytes.toString('utf8', at(bucket + 2), at(bucket + 3)));
      return at(0) === FORMAT_VERSION && at(at(1) + 2) === bytes.length ? [] : [this.name];
    } catch {
      return [this.name];
    }
  }

  remove(): void {
    this.state.removeCache(this.name);
  }

  /** A damaged table holds nothing, until the next sync rebuilds it. */
  find(keys: string[]): Cue[] {
    if (!this.exists()) return [];
    const file = openSync(join(this.state.path, this.name), 'r');
    const read = (from: number, length: number): string => {
      const bytes = Buffer.allocUnsafe(Math.min(length, LONGEST_BUCKET));
      return bytes.toString('utf8', 0, readSync(file, bytes, 0, bytes.length, from));
    };
    const pairAt = (index: number): [number, number] => {
      const text = read(index * DIGITS, 2 * DIGITS);
      return [Number(text.slice(0, DIGITS)), Number(text.slice(DIGITS))];
    };
    try {
      const [version, size] = pairAt(0);
      return (version === FORMAT_VERSION && size > 0 ? keys : []).flatMap((key) => {
        const [from, to] = pairAt(2 + (hash(key) % size));
        const bucket = JSON.parse(read(from, to - from)) as [string, unknown[]][];
        return bucket.find((pair) => pair[0] === key)?.[1].filter(isCue) ?? [];
      });
    } catch {
      return [];
    } finally {
      closeSync(file);
    }
  }
}
