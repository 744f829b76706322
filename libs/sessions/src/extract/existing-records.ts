import { allRecords } from '@issueops/record-log';
import { clip, type Entry, groupBy, headline, isFromFile, isInForce, isRepositoryWide, refOf } from '@issueops/records';
import type { Log } from '@issueops/workspace';
import { discardedEntries } from './drafting';
import { isAt, type Place } from './filing';

const MAX_IN_FORCE = 60;
const MAX_DISCARDED = 20;

interface Shown {
  ref: string;
  says: string;
  date: string;
}

export interface ExistingRecords {
  refs: string[];
  near: (place: Place) => Shown[];
  /** Also the drafts that came from the thread before it grew, whether they wait or were discarded. */
  ofThread: (place: Place) => Shown[];
}

const shown = (entry: Entry & { ref?: string }, lead = ''): Shown => ({
  ref: entry.ref ?? refOf(entry),
  says: lead + clip(headline(entry), 160),
  date: entry.createdAt.slice(0, 10),
});
const asDiscarded = (entries: Entry[]): Shown[] =>
  entries.slice(-MAX_DISCARDED).map((entry) => ({ ...shown(entry, '(discarded) '), ref: refOf(entry) }));

/** The records that a model is shown, so that it can skip known or discarded ones and name those that are reversed. */
export function existingRecords(workspace: Log): ExistingRecords {
  const records = allRecords(workspace);
  // Imports are left out, since there can be hundreds.
  const inForce = records.filter((record) => isInForce(record) && record.kind !== 'handoff' && !isFromFile(record));
  const discarded = discardedEntries(workspace.outbox, records).filter(({ kind }) => kind !== 'handoff');
  const waiting = records.filter(({ delivery, evidence }) => delivery === 'draft' && evidence?.url);
  const waitingOn = groupBy(waiting, ({ issue }) => issue);
  const near = (place: Place): Shown[] => {
    const relevant = inForce.filter((record) => isAt(place, record) || isRepositoryWide(record));
    // Discarded drafts are left out: one may have been a bare quote, which a model can improve on.
    const rejected = discarded.filter((entry) => entry.confirmed === false && isAt(place, entry));
    return [...relevant.slice(-MAX_IN_FORCE).map((record) => shown(record)), ...asDiscarded(rejected)];
  };
  return {
    refs: [...inForce, ...waiting].map(({ ref }) => ref),
    near,
    ofThread: (place) => [
      ...near(place),
      ...(waitingOn.get(place.issue) ?? []).slice(-MAX_IN_FORCE).map((draft) => shown(draft)),
      ...asDiscarded(discarded.filter((entry) => entry.evidence?.url && isAt(place, entry))),
    ],
  };
}
