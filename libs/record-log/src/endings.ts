// An ending says that a record was superseded or retired. It is written in that record's own comment, so that readers
// see it there, and it still holds if the comment that ended the record is deleted.
import {
  type Amendment,
  defaultMetadata,
  endingIdOf,
  type Entry,
  groupBy,
  isConfirmed,
  issueOfRef,
  refOf,
  type Target,
} from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { issueRecords } from './indexes/log-index';
import { issueEntries } from './read/record-log';

type Ended = Pick<Amendment, 'target' | 'by' | 'status' | 'reason'>;

function endedBy(entry: Entry): Ended[] {
  if (!isConfirmed(entry)) return [];
  const successor: Target = entry.kind === 'amendment' ? entry.target : { id: entry.id, ref: refOf(entry) };
  const replaced = entry.links.flatMap(({ relation, id, ref }): Ended[] =>
    relation === 'supersedes' ? [{ target: { id, ref }, by: successor, reason: '' }] : [],
  );
  if (entry.kind !== 'amendment' || !(entry.status ?? entry.by)) return replaced;
  const { target, by, status, reason } = entry;
  return [...replaced, { target, by, status, reason }];
}

/**
 * Queues an ending for each record that these published entries have ended, unless it has one. `areLost` means that the
 * entries are about to stop counting. Nobody asked for the post then, so it is treated as automatic.
 */
export function queueEndings(workspace: Workspace, entries: Entry[], { areLost = false } = {}): void {
  const ids = new Set(entries.map(({ id }) => id));
  const all = entries.flatMap((entry) =>
    endedBy(entry).map((ended) => ({ ended, issue: issueOfRef(ended.target.ref) ?? entry.issue })),
  );
  for (const [issue, ofIssue] of groupBy(all, (each) => each.issue)) {
    const records = issueRecords(workspace, issue);
    const written = new Set(issueEntries(workspace, issue).flatMap(({ id }) => (ids.has(id) ? [] : id)));
    for (const { ended } of ofIssue) {
      const record =
        records.find(({ id }) => id === ended.target.id) ?? records.find(({ ref }) => ref === ended.target.ref);
      const hasEnded = ended.by ? record?.supersededBy : record?.status !== 'active';
      if (!record?.confirmed || !hasEnded || record.kind === 'handoff' || (areLost && ids.has(record.id))) continue;
      const id = endingIdOf(record.id);
      if (written.has(id)) continue;
      written.add(id);
      const entry: Amendment = {
        id,
        slug: 'ending',
        issue,
        author: null,
        createdAt: new Date().toISOString(),
        url: null,
        ...defaultMetadata(),
        ...ended,
        kind: 'amendment',
        ending: true,
        target: { id: record.id, ref: record.ref },
        delivery: record.delivery === 'local' || workspace.settings.publish === 'never' ? 'local' : 'queued',
      };
      workspace.outbox.save({ entry, unapproved: areLost });
    }
  }
}
