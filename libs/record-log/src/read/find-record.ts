import type { IssueKey, MemoryRecord } from '@issueops/records';
import { UsageError } from '@issueops/workspace';

export class NoSuchRecord extends Error {
  constructor(ref: string) {
    super(
      `No record is called ${JSON.stringify(ref.slice(0, 100))}. \`issueops list --all\` shows the refs, such as 132/use-sessions.`,
    );
  }
}

export const normalRef = (typed: string): string => typed.trim().replace(/^#/, '').toLowerCase();

/** Finds by ref, id, bare slug or an ADR's path. If several issues have the slug, the one on `near` wins; otherwise it throws. */
export function matchRecord(records: MemoryRecord[], typed: string, near?: IssueKey | null): MemoryRecord | null {
  const name = normalRef(typed);
  const byId = records.find(({ id }) => id === typed.trim());
  if (byId) return byId;
  const named = records.filter(
    ({ ref, delivery, source }) =>
      ref === name || ref.slice(ref.indexOf('/') + 1) === name || (delivery === 'file' && source === typed),
  );
  const approved = named.filter(({ delivery }) => delivery !== 'draft');
  const matches = approved.length ? approved : named;
  const nearby = matches.filter(({ issue }) => issue === near);
  if (matches.length < 2 || nearby.length === 1) return nearby[0] ?? matches[0] ?? null;
  const names = matches.slice(0, 10).map(({ ref, id, delivery }) => (delivery === 'draft' ? id : ref));
  throw new UsageError(`"${name}" could be any of ${names.join(', ')}. Name one of them in full.`);
}

/** The record as a newer copy of the log has it. It may have been deleted on GitHub in between. */
export function findAgain(log: MemoryRecord[], { id, issue, ref }: MemoryRecord, typed = ref): MemoryRecord {
  const record = log.find((each) => each.id === id && each.issue === issue);
  if (!record) throw new NoSuchRecord(typed);
  return record;
}
