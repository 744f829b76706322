import type { Handoff, Kind, MemoryRecord } from '@issueops/records';
import type { IssueView } from './issue-view';
import { count } from './quote';

/** The active records of these kinds, newest first. */
export const activeOf = (records: MemoryRecord[], ...kinds: Kind[]): MemoryRecord[] =>
  records.filter((record) => record.status === 'active' && kinds.includes(record.kind)).reverse();

/** Newest first. */
export const handoffsOf = (view: IssueView): (Handoff & MemoryRecord)[] =>
  activeOf(view.records, 'handoff').filter((record) => record.kind === 'handoff');

/**
 * The handoff whose next steps apply. That is the latest one, if it has next steps or a model wrote it, and otherwise
 * the latest that a person wrote. Automatic handoffs that list only commits and files are ignored.
 */
export function currentHandoff(view: IssueView): (Handoff & MemoryRecord) | undefined {
  const written = handoffsOf(view).filter(
    ({ automatic, confirmed, done, next }) => !automatic || !confirmed || done.length + next.length > 0,
  );
  const [latest] = written;
  return latest?.next.length || latest?.confirmed === false ? latest : written.find(({ automatic }) => !automatic);
}

/** When it was written, unless its writer's clock was so far ahead that this is after it was posted. */
const writtenTime = ({ createdAt, postedAt = createdAt }: MemoryRecord, time = createdAt): string =>
  Date.parse(time) > Date.parse(postedAt) + 2000 ? postedAt : time;

/** What has happened since something was written, as in "2 commits and 1 session". Empty if nothing. */
export function laterWork(view: IssueView, time: string, sessionId: string | undefined): string {
  const since = Date.parse(time);
  const commits = view.commitTimes().filter((each) => each > since).length;
  const sessions = [
    ...handoffsOf(view).map((handoff) => ({ of: handoff.sessionId ?? handoff.id, at: writtenTime(handoff) })),
    ...(view.leftOff ? [{ of: view.leftOff.sessionId, at: view.leftOff.at }] : []),
  ].flatMap(({ of, at }) => (of !== sessionId && Date.parse(at) > since ? of : []));
  return [commits && count(commits, 'later commit'), sessions.length && count(new Set(sessions).size, 'later session')]
    .filter(Boolean)
    .join(' and ');
}

/** Why a record's next steps may be done by now, as in "older than 2 later commits". Empty if nothing came later. */
export function staleness(view: IssueView, record: MemoryRecord): string {
  const writtenAt = record.kind === 'handoff' ? record.writtenAt : undefined;
  const later = laterWork(view, writtenTime(record, writtenAt), record.sessionId ?? record.id);
  return later ? `older than ${later}` : writtenAt ? 'older than later work in its session' : '';
}

const priority = (record: MemoryRecord): number =>
  ('priority' in record ? record.priority : undefined) ?? Number.MAX_SAFE_INTEGER;

/** The same list with its tasks in order of urgency. Other records keep their places. */
export function tasksByPriority(records: MemoryRecord[]): MemoryRecord[] {
  const tasks = records.filter(({ kind }) => kind === 'task').sort((a, b) => priority(a) - priority(b));
  let next = 0;
  return records.map((record) => (record.kind === 'task' ? (tasks[next++] ?? record) : record));
}
