import { clip, headline, type MemoryRecord, oneLine } from '@issueops/records';
import type { IssueView } from './issue-view';
import { ageOf, lastWord } from './next-steps';
import { tasksByPriority } from './priority';
import { count } from './quote';

const STEP_CHARS = 120;

function placeOf({ issue, branch }: IssueView): string {
  if (!issue || issue.byDefault) return branch ?? 'this checkout';
  if (issue.key === 'repo') return 'the state issue';
  return `${issue.isPullRequest ? 'pull request ' : ''}#${issue.key}${issue.guess ? ' (a guess)' : ''}`;
}

function counted(records: MemoryRecord[], noun: string): string {
  const unconfirmed = records.filter(({ confirmed }) => !confirmed).length;
  return records.length ? count(records.length, noun) + (unconfirmed ? ` (${unconfirmed} unconfirmed)` : '') : '';
}

function sentence(lead: string, text: string): string {
  const short = clip(oneLine(text), STEP_CHARS);
  return `${lead}: ${short}${/[.!?…。]$/.test(short) ? '' : '.'}`;
}

function nextOf(view: IssueView, tasks: MemoryRecord[]): string {
  const handoff = lastWord(view);
  const [step, from] = handoff?.next[0] ? [handoff.next[0], handoff] : [tasks[0] && headline(tasks[0]), tasks[0]];
  const age = from && ageOf(view, from);
  const request = view.leftOff?.request;
  if (!step) return request ? sentence('Last request', request) : '';
  return sentence(
    age ? `Next (${age})` : 'Next',
    step.replace(/^[A-Z](?=[a-z]+ )/, (first) => first.toLowerCase()),
  );
}

/** The one line that tells the user what Claude was briefed on. Null if that is nothing of this branch's own. */
export function wordAnnouncement(view: IssueView): string | null {
  const active = view.records.filter(({ status }) => status === 'active');
  const of = (...kinds: string[]): MemoryRecord[] => active.filter(({ kind }) => kinds.includes(kind));
  const notes = active.filter(({ kind }) => !['decision', 'blocker', 'task', 'handoff'].includes(kind));
  const counts = [counted(of('decision'), 'decision'), counted(of('blocker'), 'blocker'), counted(notes, 'note')];
  const next = nextOf(view, tasksByPriority(of('task').reverse()));
  const told = counts.filter(Boolean);
  if (!told.length && !next) {
    const sessions = of('handoff').length || Number(view.leftOff !== null);
    if (!sessions) return null;
    told.push(count(sessions, 'earlier session'));
  }
  return `${[placeOf(view), ...told].join(', ')}.${next && ` ${next}`}`;
}
