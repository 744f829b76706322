import type { Handoff, MemoryRecord } from '@issueops/records';
import type { IssueView } from './issue-view';
import { count } from './quote';

/** Newest first. */
export const handoffsOf = (view: IssueView): (Handoff & MemoryRecord)[] =>
  view.records.flatMap((record) => (record.kind === 'handoff' && record.status === 'active' ? record : [])).reverse();

/**
 * Whose next steps stand: the latest account's, if a model wrote it or it is a CI run's that left work to do, or else
 * those of the latest session that a person closed.
 */
export function lastWord(view: IssueView): (Handoff & MemoryRecord) | undefined {
  const accounts = handoffsOf(view).filter(
    ({ automatic, confirmed, done, next }) => !automatic || !confirmed || done.length + next.length > 0,
  );
  const [latest] = accounts;
  return latest?.next.length || latest?.confirmed === false ? latest : accounts.find(({ automatic }) => !automatic);
}

/** What has happened since something was written, as in "2 commits and 1 session". Empty if nothing. */
export function laterWork(view: IssueView, time: string, sessionId: string | undefined): string {
  const since = Date.parse(time);
  const commits = view.commitTimes().filter((each) => each > since).length;
  const sessions = [
    ...handoffsOf(view).map(({ id, sessionId: of = id, createdAt: at }) => ({ of, at })),
    ...(view.leftOff ? [{ of: view.leftOff.sessionId, at: view.leftOff.at }] : []),
  ].flatMap(({ of, at }) => (of !== sessionId && Date.parse(at) > since ? of : []));
  return [commits && count(commits, 'later commit'), sessions.length && count(new Set(sessions).size, 'later session')]
    .filter(Boolean)
    .join(' and ');
}

/** Why the next steps that a record gives may be done by now, as in "older than 2 later commits". Empty if they are fresh. */
export function ageOf(view: IssueView, record: MemoryRecord): string {
  const writtenAt = record.kind === 'handoff' ? record.writtenAt : undefined;
  const later = laterWork(view, writtenAt ?? record.createdAt, record.sessionId ?? record.id);
  return later ? `older than ${later}` : writtenAt ? 'older than later work in its session' : '';
}
