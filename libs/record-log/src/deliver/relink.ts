import { type Entry, issueOfRef, type Target } from '@issueops/records';
import { isTransient, type Workspace } from '@issueops/workspace';
import { refreshRecords } from '../fetch/refresh-issue';
import { issueRecords } from '../indexes/log-index';
import { targetsOf } from '../read/record-log';

/** A link names its target's issue and slug, so it must follow a target that moves. `refs` holds the new refs, by id. */
export function relinked(entry: Entry, refs: Map<string, string>): Entry {
  const follow = <T extends Target>(target: T): T => ({ ...target, ref: refs.get(target.id) ?? target.ref });
  const links = entry.links.map(follow);
  return entry.kind === 'amendment' ? { ...entry, links, target: follow(entry.target) } : { ...entry, links };
}

/**
 * The entry with the refs that its targets have by now. Where an id is unknown the ref decides, so the old ref of an
 * unsent record would mean, in every other clone, the teammate's record that has taken its slug.
 * The entry's own issue must have been refreshed.
 */
export async function withCurrentRefs(workspace: Workspace, entry: Entry): Promise<Entry> {
  const targets = targetsOf(entry);
  const refs = new Map<string, string>();
  for (const issue of new Set(targets.flatMap(({ ref }) => issueOfRef(ref) ?? []))) {
    const isUnsent = ({ id }: Target): boolean => workspace.outbox.ofIssue(issue).some(({ entry }) => entry.id === id);
    if (issue !== entry.issue && targets.some(isUnsent)) {
      await refreshRecords(workspace, issue).catch((error: unknown) => {
        if (isTransient(error)) throw error;
      });
    }
    const here = targets.filter(({ ref }) => issueOfRef(ref) === issue);
    for (const { id, ref } of issueRecords(workspace, issue))
      if (here.some((target) => target.id === id)) refs.set(id, ref);
  }
  return relinked(entry, refs);
}
