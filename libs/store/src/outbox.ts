import { type Entry, isEntry, type IssueKey, isUnconfirmed } from '@issueops/records';
import type { Json, StateFolder } from './state-folder';
import { raiseVersion } from './version';

/** An entry that GitHub does not hold: a draft, a local record or a queued one. */
export interface Unsent {
  entry: Entry;
  /** The repository whose issue numbers it uses; null if it was written with no remote. */
  repository: string | null;
  /** Nobody approved this post, so it needs an open issue, push access and a repository that has opted in. */
  unapproved?: boolean;
  /** A request to post it was made, so GitHub may hold it. */
  attempted?: boolean;
  /** Why it is still here. */
  problem?: string;
  /** A draft that was turned down, kept so that it is not proposed again. */
  discarded?: boolean;
  /** On what belongs to a branch: when it was last saved, which tells it from what a later branch of that name holds. */
  savedAt?: string;
}

const isUnsent = (value: Json): value is Json & Unsent =>
  isEntry(value.entry) && (value.repository === null || typeof value.repository === 'string');

/** Version 0.7.0 can share the state folder, and would post an unconfirmed record in `outbox` as a decision. */
const ROOTS = ['outbox', 'unconfirmed'];

function nameOf(entry: Entry): string {
  if (entry.delivery === 'draft') return `drafts/${entry.id}.json`;
  return `${isUnconfirmed(entry) ? 'unconfirmed' : 'outbox'}/${entry.issue ?? 'unfiled'}/${entry.id}.json`;
}

/**
 * The entries that GitHub does not hold. Each has its own file, so writers never conflict, in a folder for its issue, so
 * hooks read little. Every change raises the version.
 */
export class Outbox {
  constructor(
    private readonly state: StateFolder,
    private readonly repository: string | null,
  ) {}

  /** One issue's entries, drafts aside. */
  ofIssue(issue: IssueKey | null): Unsent[] {
    return ROOTS.flatMap((root) => this.readFolder(`${root}/${issue ?? 'unfiled'}`)).filter((item) =>
      this.isOurs(item),
    );
  }

  /** Every entry that is no draft. */
  all(): Unsent[] {
    return this.readOutbox().filter((item) => this.isOurs(item));
  }

  /** Approved entries written for another repository than this one, as after a change of remote. */
  strays(): Unsent[] {
    return this.readOutbox().filter((item) => !this.isOurs(item));
  }

  drafts({ discarded = false } = {}): Unsent[] {
    return this.readFolder('drafts').filter((item) => this.isOurs(item) && Boolean(item.discarded) === discarded);
  }

  find(entry: Entry): Unsent | null {
    return this.state.read(nameOf(entry), isUnsent);
  }

  /** Saves an item, and only then removes the version that it replaces. */
  save(item: Omit<Unsent, 'repository'>, replaces?: Entry): Unsent {
    const isOnBranch = item.entry.issue === null && item.entry.branch;
    const saved = { ...item, repository: this.repository, ...(isOnBranch && { savedAt: new Date().toISOString() }) };
    this.state.write(nameOf(item.entry), saved, { durable: true });
    if (replaces && nameOf(replaces) !== nameOf(item.entry)) this.state.remove(nameOf(replaces));
    raiseVersion(this.state, [item.entry.issue, (replaces ?? item.entry).issue]);
    return saved;
  }

  /** For entries that can be made again from their source, so that none is worth a disk flush. */
  saveAll(entries: Entry[]): void {
    for (const entry of entries) this.state.write(nameOf(entry), { entry, repository: this.repository });
    raiseVersion(
      this.state,
      entries.map(({ issue }) => issue),
    );
  }

  remove(entry: Entry): void {
    this.state.remove(nameOf(entry));
    raiseVersion(this.state, [entry.issue]);
  }

  private isOurs({ repository }: Unsent): boolean {
    return repository === null || repository.toLowerCase() === this.repository?.toLowerCase();
  }

  private readOutbox(): Unsent[] {
    return ROOTS.flatMap((root) =>
      this.state
        .entries(root)
        .filter((name) => /^(\d+|repo|unfiled)$/.test(name))
        .flatMap((name) => this.readFolder(`${root}/${name}`)),
    );
  }

  private readFolder(folder: string): Unsent[] {
    return this.state
      .stems(folder)
      .flatMap((id) => this.state.read(`${folder}/${id}.json`, isUnsent) ?? [])
      .sort((a, b) => (a.entry.createdAt < b.entry.createdAt ? -1 : 1));
  }
}
