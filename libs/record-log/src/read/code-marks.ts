// Checks records' paths against the checked-out branch. The result differs between work trees, so it is not indexed.
import { covers, fixedPart, groupBy, type MemoryRecord } from '@issueops/records';
import { type Move, Moves, type MovesContext } from '@issueops/workspace';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const PATHS_DELETED = 'the files that it applies to were deleted';
/** The search for a file that a glob matches stops after this many, and assumes that there is one. */
const MAX_FILES_TRIED = 2000;

/** Git leaves these behind when it removes a folder's files. */
const LEFTOVERS = ['.git', '.DS_Store', '__pycache__', 'node_modules'];

function* filesAt(root: string, path: string): Generator<string> {
  let isFolder: boolean;
  try {
    isFolder = statSync(join(root, path)).isDirectory();
  } catch {
    return;
  }
  if (!isFolder) return yield path;
  for (const entry of readdirSync(join(root, path), { withFileTypes: true })) {
    const inside = path ? `${path}/${entry.name}` : entry.name;
    if (LEFTOVERS.includes(entry.name)) continue;
    if (entry.isDirectory()) yield* filesAt(root, inside);
    else yield inside;
  }
}

/** Finds where the files that a record names are now. */
export class PathFollower {
  readonly moves: Moves;
  private readonly root: string;
  private readonly known = new Map<string, { moves: Move[]; isAlive: boolean }>();

  constructor(context: MovesContext) {
    this.moves = new Moves(context);
    this.root = context.checkout.root;
  }

  /** The current names of paths recorded at `time`. Deleted paths are left out. */
  follow(globs: string[], time: string): string[] {
    return [...new Set(globs.flatMap((glob) => this.followOne(glob, Date.parse(time) - 1000)))];
  }

  /** Whether a record holds for a file: by its paths as they were written or are now called, or by having none. */
  appliesTo({ paths, postedAt, createdAt }: MemoryRecord, file: string): boolean {
    const isCovered = (globs: string[]): boolean => globs.some((glob) => covers(glob, file));
    return !paths.length || isCovered(paths) || isCovered(this.follow(paths, postedAt ?? createdAt));
  }

  isDeleted(globs: string[], time: string): boolean {
    return globs.length > 0 && this.follow(globs, time).length === 0;
  }

  private followOne(glob: string, since: number): string[] {
    const { moves, isAlive } = this.historyOf(glob);
    const away = moves.filter(({ to }) => !covers(glob, to));
    const remaining = away.filter(({ isDeleted }) => !isDeleted);
    // The record never covered a file that left its folder before it was written.
    if (isAlive) return [glob, ...remaining.flatMap(({ to, at }) => (at >= since ? to : []))];
    const renamed = this.inRenamedFolder(glob, away);
    const others = remaining.flatMap(({ to }) => (renamed && covers(renamed, to) ? [] : to));
    return renamed && this.hasFile(fixedPart(renamed), (file) => covers(renamed, file)) ? [renamed, ...others] : others;
  }

  private historyOf(glob: string): { moves: Move[]; isAlive: boolean } {
    let history = this.known.get(glob);
    if (!history) {
      const moves = this.moves.from(fixedPart(glob)).filter(({ from }) => covers(glob, from));
      history = { moves, isAlive: !moves.length || this.hasFile(fixedPart(glob), (file) => covers(glob, file)) };
      this.known.set(glob, history);
    }
    return history;
  }

  private hasFile(folder: string, matches: (file: string) => boolean): boolean {
    let tried = 0;
    for (const file of filesAt(this.root, folder)) if (matches(file) || ++tried > MAX_FILES_TRIED) return true;
    return false;
  }

  /** The glob in its folder's new name, so that it covers files added there too. Null if they joined a larger folder. */
  private inRenamedFolder(glob: string, moves: Move[]): string | null {
    const old = fixedPart(glob);
    const folders = moves.flatMap(({ from, to }) => {
      const rest = from.slice(old.length);
      return old && rest && to.endsWith(rest) ? to.slice(0, -rest.length) : [];
    });
    const [folder = '', same = []] =
      [...groupBy(folders, (each) => each)].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
    if (same.length * 2 <= moves.length || old.startsWith(`${folder}/`)) return null;
    const renamed = glob.replace(old, () => folder);
    let room = 2 * same.length + 2;
    return this.hasFile(folder, (file) => covers(renamed, file) && --room < 0) ? null : renamed;
  }
}

/** The records with their paths as they are called now, and marked as stale if all of those were deleted. */
export function withCodeMarks(
  context: MovesContext,
  records: MemoryRecord[],
  follower = new PathFollower(context),
): MemoryRecord[] {
  return records.map((record) => {
    if (!record.paths.length || record.status !== 'active') return record;
    const paths = follower.follow(record.paths, record.postedAt ?? record.createdAt);
    return paths.length ? { ...record, paths } : { ...record, stale: record.stale ?? PATHS_DELETED };
  });
}
