import {
  type Entry,
  fold,
  groupBy,
  isEdit,
  isEnding,
  isInPlace,
  type IssueKey,
  issueOfRef,
  oldestFirst,
  withEdit,
} from '@issueops/records';
import { JSON_VERSION, portable } from '../own-format';

/** Keeps an ending only if the entry that it repeats is gone. An unsent edit is applied to its record. */
function withoutRepeats(log: Entry[]): Entry[] {
  const edits = groupBy(oldestFirst(log.filter(isEdit)), ({ target }) => target.id);
  const others = log
    .filter((entry) => !isInPlace(entry))
    .map((entry) => edits.get(entry.id)?.reduce<Entry>(withEdit, entry) ?? entry);
  const active = new Set(fold(others).flatMap(({ id, status }) => (status === 'active' ? id : [])));
  return [...others, ...log.filter((entry) => isEnding(entry) && active.has(entry.target.id))];
}

/** Each record with its status, and the amendments that led to it. Folding the two again gives the same state. */
export function renderJson(log: Entry[], issue?: IssueKey): string {
  const approved = withoutRepeats(log.filter(({ delivery }) => delivery !== 'draft'));
  const written = new Map(approved.map((entry) => [`${entry.issue} ${entry.id}`, entry]));
  const records = fold(approved)
    .filter((record) => !issue || record.issue === issue)
    .map((record) => {
      const { ref, status, supersededBy, retiredBecause, delivery, confirmed } = record;
      // The links that amendments added stay with them, because their time can decide what replaces what.
      const { links } = written.get(`${record.issue} ${record.id}`) ?? record;
      return { ...portable({ ...record, links }), delivery, confirmed, ref, status, supersededBy, retiredBecause };
    });
  const amendments = [...written.values()]
    .filter(
      (entry) => entry.kind === 'amendment' && (!issue || (issueOfRef(entry.target.ref) ?? entry.issue) === issue),
    )
    .sort((a, b) => (a.createdAt + a.id < b.createdAt + b.id ? -1 : 1))
    .map((entry) => ({ ...portable(entry), delivery: entry.delivery }));
  return JSON.stringify({ format: 'issueops', version: JSON_VERSION, records, amendments }, null, 2);
}
