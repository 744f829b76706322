import { allRecords } from '@issueops/record-log';
import { clip, type Entry, headline, isInForce, isRepositoryWide, refOf } from '@issueops/records';
import type { Log } from '@issueops/workspace';
import { discardedBeside } from './drafting';
import { isAt, type Place } from './filing';

const MAX_IN_FORCE = 60;
const MAX_DISCARDED = 20;

export interface ExistingRecords {
  refs: string[];
  near: (place: Place) => { ref: string; says: string }[];
}

/** What a model is shown of the log, so that it can skip what is known or discarded, and name what is reversed. */
export function existingRecords(workspace: Log): ExistingRecords {
  const records = allRecords(workspace);
  const inForce = records.filter((record) => isInForce(record) && record.kind !== 'handoff' && !record.source);
  // A discarded draft may be the user's own words, and a model can do better with them.
  const discarded = discardedBeside(workspace.outbox, records).filter(
    (entry) => entry.confirmed === false && entry.kind !== 'handoff',
  );
  const says = (entry: Entry): string => clip(headline(entry), 160);
  return {
    refs: inForce.map(({ ref }) => ref),
    near(place) {
      const isHere = (entry: Entry): boolean => isAt(place, entry);
      const relevant = inForce.filter((record) => isHere(record) || isRepositoryWide(record));
      return [
        ...relevant.slice(-MAX_IN_FORCE).map((record) => ({ ref: record.ref, says: says(record) })),
        ...discarded
          .filter(isHere)
          .slice(-MAX_DISCARDED)
          .map((entry) => ({ ref: refOf(entry), says: `(discarded) ${says(entry)}` })),
      ];
    },
  };
}
