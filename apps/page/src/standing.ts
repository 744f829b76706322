import type { PageRecord } from '@issueops/interop';
import { isProposed } from '@issueops/records';

/** What the header, the status filter, the cards and the graph all call a record. The keys are used in addresses. */
export const STANDINGS = {
  active: 'In force',
  open: 'Open',
  proposed: 'Proposed',
  unconfirmed: 'Unconfirmed',
  stale: 'Stale',
  closed: 'Issue closed',
  superseded: 'Replaced',
  resolved: 'Resolved',
  archived: 'Archived',
};

export type Standing = keyof typeof STANDINGS;

/** A standing's name in the header and the filter, where "Open" alone would be unclear. */
export const groupName = (standing: Standing): string =>
  standing === 'open' ? 'Open tasks and blockers' : STANDINGS[standing];

export function standingOf({ status, confirmed, source, tags, kind, issueClosed }: PageRecord): Standing {
  if (status !== 'active') return status;
  if (!confirmed) return 'unconfirmed';
  if (isProposed({ source, tags })) return 'proposed';
  if (kind === 'task' || kind === 'blocker') return issueClosed ? 'closed' : 'open';
  return 'active';
}

/** A stale record keeps its standing until someone ends it, so that is a second badge. */
export const badgesOf = (record: PageRecord): Standing[] =>
  record.stale && record.status === 'active' ? [standingOf(record), 'stale'] : [standingOf(record)];

/** The values of the status filter that list the record. A task is in force until it is resolved. */
export function standingsOf(record: PageRecord): Standing[] {
  const badges = badgesOf(record);
  return badges[0] === 'open' || badges[0] === 'closed' ? [...badges, 'active'] : badges;
}
