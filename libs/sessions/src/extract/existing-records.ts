import { allRecords } from '@issueops/record-log';
import { clip, type Entry, headline, isInForce, isRepositoryWide, refOf } from '@issueops/records';
import type { Log } from '@issueops/workspace';
import { discardedEntries } from './drafting';
import { isAt, type Place } from './filing';

const MAX_IN_FORCE = 60;
const MAX_DISCARDED = 20;

export interface ExistingRecords {
  refs: string[];
  near: (place: Place) => { ref: string; says: string }[];
}

/** The records that a model is shown, so that it can skip known or discarded ones and name those that are reversed. */
export function existingRecords(workspace: Log): ExistingRecords {
  const records = allRecords(workspace);
  const inForce = records.filter((record) => isInForce(record) && record.kind !== 'handoff' && !record.source);
  // Discarded drafts are left out: one may have been a bare quote, which a model can improve on.
  const discarded = discardedEntries(workspace.outbox, records).filter(
    (entry) => entry.confirmed === false && entry.kind !== 'handoff',
  );
  const says = (entry: Entry): string => clip(headline(entry), 160);
  return {
    refs: inForce.map(({ ref }) => ref),
    near(place) {
      const isHere = (entry: Entry): boolean => isAt(place, entry);
      const relevant = inForce.filter((record) => isHere(record) || isRepositoryWide(record));
      const rejected = discarded.filter(isHere).slice(-MAX_DISCARDED);
      return [
        ...relevant.slice(-MAX_IN_FORCE).map((record) => ({ ref: record.ref, says: says(record) })),
        ...rejected.map((entry) => ({ ref: refOf(entry), says: `(discarded) ${says(entry)}` })),
      ];
    },
  };
}
