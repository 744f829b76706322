// The files that this branch's history renamed or deleted, and what they are called now.
import { derivedId, groupBy } from '@issueops/records';
import { DamagedIndex, IndexFile, type Json, type StateFolder, writeIndexFile } from '@issueops/store';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type GitContext, gitDirOf } from './checkout';
import { git } from './git';

/** `to` is the file's last name. `at` is when it left `from`, in epoch milliseconds. */
export interface Move {
  from: string;
  to: string;
  isDeleted: boolean;
  at: number;
}

export type MovesContext = GitContext & { state: StateFolder; deadline?: number };

/** What the saved moves were read from. `tip` is null if there was no time to read the history. */
interface Source {
  stamp: string;
  tip: string | null;
  staged: string;
}

const MAX_COMMITS = 2000;
const MAX_MOVES = 20_000;
/** With less time than this left, as in a hook, git gets `QUICK_MS`, and the background process reads the rest. */
const MIN_TIME_MS = 5_000;
const QUICK_MS = 400;
const CHANGES = ['--find-renames', '--name-status', '-z'];

const isSource = (value: Json): value is Json & Source =>
  typeof value.stamp === 'string' && typeof value.staged === 'string';
const nameOf = ({ checkout }: MovesContext): string => `cache/moves-${derivedId(checkout.root)}`;
const sourceOf = (context: MovesContext): Source | null => context.state.readCache(`${nameOf(context)}.json`, isSource);
const foldersOf = (path: string): string[] => [
  '',
  ...path.split('/').map((_, at, all) => all.slice(0, at + 1).join('/')),
];

/** Changes with every commit, checkout and `git mv`, and takes no process to read. */
function stampOf({ checkout }: MovesContext): string {
  const gitDir = gitDirOf(checkout.root) ?? checkout.root;
  const stats = ['index', 'logs/HEAD'].map((name) => statSync(join(gitDir, name), { throwIfNoEntry: false }));
  return stats.map((each) => `${each?.size} ${each?.mtimeMs}`).join(' ');
}

/** Applies git's `--name-status` output, oldest first. A field that starts with `@` is the time of a commit. */
function withChanges(earlier: Move[], output: string): Move[] {
  const moves = new Map(earlier.map((move) => [move.from, { ...move }]));
  const byTarget: Map<string, Move[]> = groupBy(
    [...moves.values()].filter(({ isDeleted }) => !isDeleted),
    ({ to }) => to,
  );
  const fields = output.split('\0').reverse();
  for (let at = Date.now(); fields.length;) {
    const status = fields.pop()?.trim() ?? '';
    if (status.startsWith('@')) at = Number(status.slice(1)) * 1000;
    if (!/^[RD]/.test(status)) continue;
    const [from = '', isDeleted] = [fields.pop(), status === 'D'];
    const move = { from, to: isDeleted ? from : (fields.pop() ?? ''), isDeleted, at };
    const chain = [...(byTarget.get(move.from) ?? []), move];
    for (const each of chain) Object.assign(each, { to: move.to, isDeleted });
    byTarget.delete(move.from);
    if (!isDeleted) byTarget.set(move.to, chain);
    moves.delete(move.from);
    moves.set(move.from, move);
  }
  return [...moves.values()].filter(({ from, to, isDeleted }) => isDeleted || from !== to).slice(-MAX_MOVES);
}

/** The file's own former name, and that of each folder that moved with it. */
function* formerNames({ from, to }: Move): Generator<[now: string, then: string]> {
  const [now, then] = [to.split('/'), from.split('/')];
  while (now.length && then.length && from !== to) {
    yield [now.join('/'), then.join('/')];
    if (now.pop() !== then.pop()) return;
  }
}

function contentOf(committed: Move[], staged: string): Map<string, Uint8Array> {
  const lists = new Map<string, Set<unknown>>([['committed', new Set(committed)]]);
  const add = (key: string, value: unknown): unknown => lists.set(key, (lists.get(key) ?? new Set()).add(value));
  for (const move of withChanges(committed, staged)) {
    for (const folder of foldersOf(move.from)) add(`from ${folder}`, move);
    for (const [now, then] of formerNames(move)) add(`was ${now}`, then);
  }
  return new Map([...lists].map(([key, values]) => [key, new TextEncoder().encode(JSON.stringify([...values]))]));
}

/** Whether `Moves` can answer without running git. */
export const areMovesCurrent = (context: MovesContext): boolean => sourceOf(context)?.stamp === stampOf(context);

/** Looks up renamed and deleted files. On first use it reads the commits that are new since the last run. */
export class Moves {
  private unsaved?: Map<string, Uint8Array>;
  private isUpdated = false;

  constructor(private readonly context: MovesContext) {}

  /** The moves of this file, or of the files that were under this folder. */
  from(path: string): Move[] {
    return this.list(`from ${path}`);
  }

  /** What this file, or a folder above it, was called. */
  formerNames(path: string): string[] {
    return foldersOf(path).flatMap((name) => this.list<string>(`was ${name}`));
  }

  private list<T>(key: string): T[] {
    try {
      if (!this.isUpdated) this.update();
      return this.saved(key);
    } catch (error) {
      if (!(error instanceof DamagedIndex)) throw error;
      this.update(null);
      return this.saved(key);
    }
  }

  private saved<T>(key: string): T[] {
    const file = new IndexFile(this.context.state, nameOf(this.context));
    try {
      const bytes = (this.unsaved ?? file).get(key);
      return bytes ? (JSON.parse(Buffer.from(bytes).toString()) as T[]) : [];
    } finally {
      file.close();
    }
  }

  update(before = sourceOf(this.context)): void {
    const { checkout, env, state, deadline = Infinity } = this.context;
    const stamp = stampOf(this.context);
    const isHurried = deadline - Date.now() < MIN_TIME_MS;
    this.isUpdated = true;
    if (before?.stamp === stamp && (before.tip || isHurried)) return;

    // A partial clone must not download files just to compare them.
    const run = (...args: string[]): string | null =>
      git(checkout.root, { ...env, GIT_NO_LAZY_FETCH: '1' }, args, undefined, isHurried ? QUICK_MS : undefined);
    const head = run('rev-parse', '--verify', '-q', 'HEAD')?.trim() ?? '';
    const known =
      before?.tip && (before.tip === head || run('merge-base', '--is-ancestor', before.tip, head) !== null)
        ? before.tip
        : null;
    const history = [
      '--no-merges',
      '--topo-order',
      '--reverse',
      `-${MAX_COMMITS}`,
      '--no-show-signature',
      '--format=@%ct',
    ];
    const log =
      known === head || !head
        ? ''
        : run('log', ...history, ...CHANGES, '--diff-filter=RD', known ? `${known}..${head}` : head, '--');
    const staged = run('diff', '--cached', ...CHANGES, '--diff-filter=R') ?? '';
    try {
      // If git ran out of time, what was read before is better than nothing.
      const isKept = Boolean(known) || (log === null && before !== null);
      if (!isKept || log || staged !== before?.staged) {
        this.unsaved = contentOf(withChanges(isKept ? this.saved('committed') : [], log ?? ''), staged);
        writeIndexFile(state, nameOf(this.context), this.unsaved);
      }
      state.writeCache(`${nameOf(this.context)}.json`, { stamp, tip: log === null ? null : head, staged });
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
      state.problems.add(state.unwritable(error).message);
    }
  }
}
