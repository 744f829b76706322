import { type Entry, issueOfRef, type Target } from '@issueops/records';
import type { Outbox } from '@issueops/store';
import { isTransient, type Workspace } from '@issueops/workspace';
import { refreshRecords } from '../fetch/refresh-issue';
import { issueRecords } from '../indexes/log-index';
import { targetsOf, unsentOn } from '../read/record-log';

/** A link names its target's issue and slug, so it must follow a target that moves. `refs` maps ids to new refs. */
export function relinked(entry: Entry, refs: Map<string, string>): Entry {
  const follow = <T extends Target>(target: T): T => ({ ...target, ref: refs.get(target.id) ?? target.ref });
  const links = entry.links.map(follow);
  return entry.kind === 'amendment' ? { ...entry, links, target: follow(entry.target) } : { ...entry, links };
}

/** Updates the unsent entries that link to records that have moved. Returns whether there were any. */
export function relinkOutbox(outbox: Outbox, refs: Map<string, string>): boolean {
  const linking = outbox.all().filter(({ entry }) => entry.links.some(({ id }) => refs.has(id)));
  for (const item of linking) outbox.save({ ...item, entry: relinked(item.entry, refs) });
  return linking.length > 0;
}

/**
 * Updates an entry's links to their targets' current refs. A clone that does not know a target's id goes by its ref, so
 * an outdated ref would point at a teammate's record that has since taken the slug. The entry's own issue must have
 * been refreshed.
 */
export async function withCurrentRefs(workspace: Workspace, entry: Entry): Promise<Entry> {
  const targets = targetsOf(entry);
  const refs = new Map<string, string>();
  for (const issue of new Set(targets.flatMap(({ ref }) => issueOfRef(ref) ?? []))) {
    const isUnsent = ({ id }: Target): boolean => unsentOn(workspace.outbox, issue).some((each) => each.id === id);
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
