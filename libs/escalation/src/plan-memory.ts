import { derivedId, oldestFirst, type MemoryRecord } from '@issueops/records';
import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { indexLineOf } from './format-record';
import { INDEX_FILE, seedIndex, updateIndex, withoutLinesOf } from './memory-index';
import { readIfPresent } from './read-file';
import { readTopic, renderTopic, type Topic } from './topic-file';

export type MemoryType = 'reference' | 'project' | 'feedback' | 'user';

export interface MemoryRequest {
  directory: string;
  /** A unique name for the owner of these entries. Entries of other owners in the folder are left alone. */
  repository: string;
  type: MemoryType;
  /** The active cross-issue records, already trusted and redacted. */
  records: readonly MemoryRecord[];
  /** How many there are, if `records` are only some of them. */
  total?: number;
}

export interface MemoryPlan {
  /** `before` is the text that the plan saw there; null if there was no file. */
  write: { path: string; content: string; before: string | null }[];
  remove: string[];
  /** Records with a line in the index. */
  listed: number;
}

/** Plans the writes and removals that sync the memory folder with the records. It changes nothing. */
export function planMemory(request: MemoryRequest): MemoryPlan {
  const { directory, repository, type } = request;
  const names = existsSync(directory) ? readdirSync(directory).sort() : [];
  const topics = readTopics(directory, names);
  const owned = topics.filter(({ owner }) => owner?.repository === repository);
  const files = nameFiles(request, names, owned);

  const write: MemoryPlan['write'] = [];
  for (const [file, record] of files) {
    const content = renderTopic(record, file, type, repository);
    const before = owned.find((topic) => topic.file === file)?.content ?? null;
    if (content !== before) write.push({ path: join(directory, file), content, before });
  }

  const path = join(directory, INDEX_FILE);
  const bytes = readIfPresent(path);
  const before = bytes?.toString() ?? null;
  const lines = [...files]
    .reverse()
    .sort(([, a], [, b]) => Number(b.kind === 'directive') - Number(a.kind === 'directive'))
    .map(([file, record]) => indexLineOf(record, file));
  const index = before ?? seedIndex(topics.filter(({ owner }) => !owner));
  const { content, listed } = updateIndex(index, { repository, lines, total: request.total ?? lines.length, owned });
  if (content !== index) {
    requireUtf8(path, bytes);
    write.push({ path, content, before });
  }

  const remove = owned.filter(({ file }) => !files.has(file)).map(({ file }) => join(directory, file));
  return { write, remove, listed };
}

/** Plans the removal of all that issueops wrote in a memory folder for these repositories, or for any. */
export function planMemoryRemoval(directory: string, repositories: string[] | 'all'): MemoryPlan {
  const owned = readTopics(directory, existsSync(directory) ? readdirSync(directory).sort() : []).filter(
    ({ owner }) => owner && (repositories === 'all' || repositories.includes(owner.repository)),
  );
  const plan: MemoryPlan = { write: [], remove: owned.map(({ file }) => join(directory, file)), listed: 0 };
  const path = join(directory, INDEX_FILE);
  const bytes = readIfPresent(path);
  const before = bytes?.toString() ?? '';
  const content = withoutLinesOf(before, repositories, owned);
  if (content === before) return plan;
  requireUtf8(path, bytes);
  // An empty index would keep the client from listing the files that are left.
  if (content === '' && lstatSync(path).isFile()) plan.remove.unshift(path);
  else plan.write.push({ path, content, before });
  return plan;
}

function requireUtf8(path: string, bytes: Buffer | null): void {
  if (bytes && !isUtf8(bytes)) throw new Error(`${path} is not UTF-8, so it was left as it is. Save it as UTF-8.`);
}

function readTopics(directory: string, names: string[]): Topic[] {
  return names.flatMap((file) => {
    const path = join(directory, file);
    if (file === INDEX_FILE || !file.endsWith('.md') || !statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
    return readTopic(file, readIfPresent(path)?.toString() ?? '');
  });
}

/** Gives each record a file, oldest first. A record keeps the name it has, so a new record never renames another. */
function nameFiles({ type, records }: MemoryRequest, names: string[], owned: Topic[]): Map<string, MemoryRecord> {
  const stemOf = ({ slug }: MemoryRecord): string => `${type}_${slug.replace(/[^a-z0-9-]/g, '-').slice(0, 80)}`;
  const sorted = oldestFirst(records);
  const current = new Map<MemoryRecord, string>();
  const freed = new Set<string>();
  for (const { file, owner } of owned) {
    // The id alone is not enough: a comment that is copied to another issue keeps it.
    const record = sorted.find((each) => each.id === owner?.id && !current.has(each) && file.startsWith(stemOf(each)));
    if (record) current.set(record, file);
    else freed.add(file);
  }
  // Lower case, because most macOS and Windows disks ignore case.
  const taken = new Set(names.filter((name) => !freed.has(name)).map((name) => name.toLowerCase()));

  const claim = (record: MemoryRecord): string => {
    const stem = stemOf(record);
    let file = `${stem}.md`;
    for (let n = 1; taken.has(file); n++) file = `${stem}_${record.issue ?? 'local'}${n > 1 ? `_${n}` : ''}.md`;
    taken.add(file);
    return file;
  };
  return new Map(sorted.map((record) => [current.get(record) ?? claim(record), record]));
}

/** Changes when a file in the folder does. */
export const memoryStamp = (directory: string): string =>
  (existsSync(directory) ? readdirSync(directory) : [])
    .map((file) => statSync(join(directory, file), { throwIfNoEntry: false }))
    .reduce((stamp, stats) => derivedId(stamp, stats?.size ?? 0, stats?.mtimeMs ?? 0), '');
