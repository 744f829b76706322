import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseObject } from '@issueops/records';
import { mayBeInUse, retryWhileInUse } from './file-in-use';
import { isRefusedWrite, sandboxRefusal } from './sandbox';

export const FORMAT_VERSION = 1;
const DAMAGED = 'damaged';

export type Json = { [key: string]: unknown };
export type Guard<T> = (value: Json) => value is Json & T;

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

function withOpenFile(path: string, flags: 'r' | 'w', work: (file: number) => void): void {
  const file = openSync(path, flags, 0o600);
  try {
    work(file);
  } finally {
    closeSync(file);
  }
}

/** A rename survives a power cut only once its folder is flushed, which Windows and some file systems refuse. */
function flushFolder(path: string): void {
  try {
    withOpenFile(path, 'r', fsyncSync);
  } catch {
    // Best effort: the file's content is flushed already.
  }
}

/** Has `write` fill a temporary file and then renames it, so that no reader sees half a file. */
export function replaceFile(path: string, write: (file: number) => void): void {
  // Not the process id, which is the same in every sandbox.
  const temporary = `${path}.${Math.floor(Math.random() * 1e15)}.tmp`;
  try {
    withOpenFile(temporary, 'w', write);
    retryWhileInUse(() => renameSync(temporary, path));
  } finally {
    if (existsSync(temporary)) retryWhileInUse(() => rmSync(temporary));
  }
}

/** The folder that holds all state: versioned JSON files, written atomically. Names are relative to it. */
export class StateFolder {
  /** Errors that did not stop the work, as messages for the user. */
  readonly problems = new Set<string>();
  /** Cache files that could not be written, so that a read-only folder still gives a briefing. */
  private readonly unsaved = new Map<string, string>();

  constructor(readonly path: string) {}

  /** Reads a file that cannot be rebuilt. A damaged one is moved to `damaged/` and reported. */
  read<T>(name: string, isValid: Guard<T>): T | null {
    const text = this.text(name);
    if (text === null) return null;
    const value = parseObject(text);
    if (value?.version === FORMAT_VERSION && isValid(value)) return value;
    if (typeof value?.version === 'number' && value.version > FORMAT_VERSION) {
      throw new Error(`${join(this.path, name)} was written by a newer issueops. Update this one to read it.`);
    }
    this.setAside(name);
    return null;
  }

  /** Reads a file that can be rebuilt. A damaged one counts as missing. */
  readCache<T>(name: string, isValid: Guard<T>): T | null {
    return this.parseCache(this.cacheText(name), isValid);
  }

  parseCache<T>(text: string | null, isValid: Guard<T>): T | null {
    const value = parseObject(text ?? 'null');
    return value?.version === FORMAT_VERSION && isValid(value) ? value : null;
  }

  /** Reads every JSON file in a subfolder, as `read` does. */
  readAll<T>(subfolder: string, isValid: Guard<T>): T[] {
    return this.stems(subfolder).flatMap((stem) => this.read(`${subfolder}/${stem}.json`, isValid) ?? []);
  }

  isDamagedCache(name: string, isValid: Guard<unknown>): boolean {
    return !this.readCache(name, isValid) && this.text(name) !== null;
  }

  /** `durable` makes the file survive a power cut, at the cost of a disk flush. */
  write(name: string, value: object, { durable = false } = {}): void {
    this.writeText(name, JSON.stringify({ ...value, version: FORMAT_VERSION }), { durable });
  }

  /** Never throws, and does not rewrite an unchanged file. Returns whether anything changed. */
  writeCache(name: string, value: object): boolean {
    const text = JSON.stringify({ ...value, version: FORMAT_VERSION });
    try {
      if (text === this.cacheText(name)) return false;
      this.writeText(name, text);
      this.unsaved.delete(name);
    } catch (error) {
      this.unsaved.set(name, text);
      this.problems.add((error as Error).message);
    }
    return true;
  }

  /** Never throws. Several processes can append at once. */
  appendCache(name: string, text: string): void {
    try {
      if (!this.unsaved.has(name)) return appendFileSync(join(this.prepare(dirname(name)), basename(name)), text);
    } catch (error) {
      this.problems.add(this.unwritable(error).message);
    }
    this.unsaved.set(name, (this.cacheText(name) ?? '') + text);
  }

  cacheText(name: string): string | null {
    return this.unsaved.get(name) ?? this.text(name);
  }

  /** Changes whenever the file does, without reading it. */
  stampOf(name: string): string {
    const stats = statSync(`${this.path}/${name}`, { throwIfNoEntry: false });
    return this.unsaved.has(name) ? String(Math.random()) : `${stats?.size} ${stats?.mtimeMs}`;
  }

  /** In epoch milliseconds. */
  modifiedAt(name: string): number | undefined {
    return statSync(join(this.path, name), { throwIfNoEntry: false })?.mtimeMs;
  }

  private writeText(name: string, text: string, { durable = false } = {}): void {
    const path = join(this.path, name);
    try {
      this.prepare(dirname(name));
      replaceFile(path, (file) => {
        writeFileSync(file, text);
        if (durable) fsyncSync(file);
      });
      if (durable) flushFolder(dirname(path));
    } catch (error) {
      throw this.unwritable(error);
    }
  }

  /** Creates a subfolder and returns its path. The state folder gets a .gitignore, in case it is in a work tree. */
  prepare(subfolder: string): string {
    const path = join(this.path, subfolder);
    const ignore = join(this.path, '.gitignore');
    // A full disk leaves the file empty.
    if (!statSync(ignore, { throwIfNoEntry: false })?.size) {
      mkdirSync(this.path, { recursive: true });
      writeFileSync(ignore, '*\n');
    }
    mkdirSync(path, { recursive: true });
    return path;
  }

  /** Whether the folder already holds files that issueops did not write, other than session files. */
  isSomeoneElses(): boolean {
    if (this.entries('.').join() === '.gitignore' && this.text('.gitignore') === '') return false;
    if (this.text('.gitignore')?.trim() === '*' || existsSync(join(this.path, 'cache', 'revision'))) return false;
    return this.entries('.').some((name) => !name.endsWith('.json') || !parseObject(this.text(name) ?? '')?.session_id);
  }

  text(name: string): string | null {
    const path = `${this.path}/${name}`;
    // Most reads in a hook are of missing files, and this check is far cheaper than an exception.
    if (!existsSync(path)) return null;
    try {
      return retryWhileInUse(() => readFileSync(path, 'utf8'));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return null;
      if (errorCode(error) === 'EISDIR') return '';
      throw error;
    }
  }

  remove(name: string): void {
    this.unsaved.delete(name);
    const path = join(this.path, name);
    try {
      if (existsSync(path)) retryWhileInUse(() => rmSync(path, { force: true, recursive: true }));
    } catch (error) {
      throw this.unwritable(error);
    }
  }

  /** Never throws. */
  removeCache(name: string): void {
    try {
      this.remove(name);
    } catch (error) {
      this.problems.add((error as Error).message);
    }
  }

  entries(subfolder: string): string[] {
    const path = `${this.path}/${subfolder}`;
    return existsSync(path) && statSync(path).isDirectory() ? readdirSync(path) : [];
  }

  /** The names, without `.json`, of the files in a subfolder. */
  stems(subfolder: string): string[] {
    const prefix = `${subfolder}/`;
    const unsaved = [...this.unsaved.keys()].filter((name) => name.startsWith(prefix));
    const names = new Set([...this.entries(subfolder), ...unsaved.map((name) => name.slice(prefix.length))]);
    return [...names].filter((name) => name.endsWith('.json')).map((name) => name.slice(0, -'.json'.length));
  }

  damagedFiles(): string[] {
    return this.entries(DAMAGED).map((name) => join(this.path, DAMAGED, name));
  }

  unwritable(error: unknown): Error {
    if (isRefusedWrite(error)) return new Error(sandboxRefusal(this.path), { cause: error });
    const code = errorCode(error);
    let fix = code === 'ENOSPC' || code === 'EDQUOT' ? 'Free some disk space' : 'Make it a writable folder';
    if (mayBeInUse(error)) fix = 'Close any program that has its files open, make it a writable folder';
    return new Error(`Cannot write to ${this.path} (${code}). ${fix}, or set issueops.stateDir to another one.`, {
      cause: error,
    });
  }

  private setAside(name: string): void {
    const path = join(this.path, name);
    try {
      const kept = join(this.prepare(DAMAGED), `${name.replaceAll('/', '_')}.${Date.now()}`);
      retryWhileInUse(() => renameSync(path, kept));
      this.problems.add(`${path} was damaged and is set aside as ${kept}. Fix it and move it back, or delete it.`);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT')
        throw new Error(`${path} is damaged. ${this.unwritable(error).message}`, { cause: error });
    }
  }
}
