import { type Entry, fold, type IssueKey, issueOfRef } from '@issueops/records';
import { JSON_VERSION, portable } from '../own-format';

/** Each record with its status, and the amendments that led to it. Folding the two again gives the same state. */
export function renderJson(log: Entry[], issue?: IssueKey): string {
  const approved = log.filter(({ delivery }) => delivery !== 'draft');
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
