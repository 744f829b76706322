import { type Entry, isEntry, isInPlace, type IssueKey, isUnconfirmed } from '@issueops/records';
import type { Json, StateFolder } from './state-folder';
import { changeEntries } from './version';

/** An entry that is not on GitHub: a draft, a local record or a queued one. */
export interface Unsent {
  entry: Entry;
  /** The repository whose issue numbers it uses; null if it was written with no remote. */
  repository: string | null;
  /** It waits for the user to say which repository is meant. This is the id of the clone in which they can. */
  heldIn?: string;
  /** Nobody approved this post, so it needs an open issue, push access and a repository that has opted in. */
  unapproved?: boolean;
  /** A post was attempted, so it may be on GitHub even though the request seemed to fail. */
  attempted?: boolean;
  /** Why it has not been posted. */
  problem?: string;
  /** A draft that was turned down, kept so that it is not proposed again. */
  discarded?: boolean;
  /** For an entry of a branch: when it was saved. This shows whether it is from an earlier branch of that name. */
  savedAt?: string;
}

export const isUnsent = (value: Json): value is Json & Unsent =>
  isEntry(value.entry) && (value.repository === null || typeof value.repository === 'string');

/**
 * Unconfirmed records, endings and edits have their own folders: an earlier release would post them as something else.
 */
const ROOTS = ['outbox', 'unconfirmed', 'in-place'];

function nameOf(entry: Entry): string {
  if (entry.delivery === 'draft') return `drafts/${entry.id}.json`;
  const root = isInPlace(entry) ? 'in-place' : isUnconfirmed(entry) ? 'unconfirmed' : 'outbox';
  return `${root}/${entry.issue ?? 'unfiled'}/${entry.id}.json`;
}

/**
 * The entries that are not on GitHub. Each has its own file, so that writers never conflict. Files are grouped by
 * issue, so that hooks read little. Every change raises the version.
 */
export class Outbox {
  constructor(
    private readonly state: StateFolder,
    private readonly repository: string | null,
  ) {}

  /** One issue's entries, except drafts. */
  ofIssue(issue: IssueKey | null): Unsent[] {
    const items = ROOTS.flatMap((root) => this.readFolder(`${root}/${issue ?? 'unfiled'}`));
    return items.filter((item) => this.isOurs(item));
  }

  /** Every entry, except drafts. */
  all(): Unsent[] {
    return this.readOutbox().filter((item) => this.isOurs(item));
  }

  /** Approved entries written for another repository than this one, as after a change of remote. */
  ofOtherRepositories(): Unsent[] {
    return this.readOutbox().filter((item) => !this.isOurs(item));
  }

  drafts({ discarded = false } = {}): Unsent[] {
    return this.readFolder('drafts').filter((item) => this.isOurs(item) && Boolean(item.discarded) === discarded);
  }

  find(entry: Entry): Unsent | null {
    return this.state.read(nameOf(entry), isUnsent);
  }

  /** When the entry's file was last written, in epoch milliseconds. */
  modifiedAt(entry: Entry): number | undefined {
    return this.state.modifiedAt(nameOf(entry));
  }

  /** Saves an item, and only then removes the version that it replaces. */
  save(item: Omit<Unsent, 'repository'>, replaces?: Entry): Unsent {
    const isOnBranch = item.entry.issue === null && item.entry.branch;
    const saved = { ...item, repository: this.repository, ...(isOnBranch && { savedAt: new Date().toISOString() }) };
    changeEntries(this.state, [item.entry.issue, (replaces ?? item.entry).issue], () => {
      this.state.write(nameOf(item.entry), saved, { durable: true });
      if (replaces && nameOf(replaces) !== nameOf(item.entry)) this.state.remove(nameOf(replaces));
    });
    return saved;
  }

  /** Saves without a disk flush, so use it only for entries that can be made again from their source. */
  saveAll(entries: Entry[]): void {
    const issues = entries.map(({ issue }) => issue);
    changeEntries(this.state, issues, () => {
      for (const entry of entries) this.state.write(nameOf(entry), { entry, repository: this.repository });
    });
  }

  remove(entry: Entry): void {
    changeEntries(this.state, [entry.issue], () => this.state.remove(nameOf(entry)));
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
    return this.state.readAll(folder, isUnsent).sort((a, b) => (a.entry.createdAt < b.entry.createdAt ? -1 : 1));
  }
}
