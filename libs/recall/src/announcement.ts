import { clip, headline, type MemoryRecord, oneLine } from '@issueops/records';
import type { IssueView } from './issue-view';
import { activeOf, currentHandoff, staleness, tasksByPriority } from './next-steps';
import { count } from './quote';

const MAX_STEP_CHARS = 120;

function issueLabel({ issue, branch }: IssueView): string {
  if (!issue || issue.byDefault) return branch ?? 'this checkout';
  if (issue.key === 'repo') return 'the state issue';
  return `${issue.isPullRequest ? 'pull request ' : ''}#${issue.key}${issue.guess ? ' (a guess)' : ''}`;
}

function formatCount(records: MemoryRecord[], noun: string): string {
  const unconfirmed = records.filter(({ confirmed }) => !confirmed).length;
  return records.length ? count(records.length, noun) + (unconfirmed ? ` (${unconfirmed} unconfirmed)` : '') : '';
}

function sentence(lead: string, text: string): string {
  const short = clip(oneLine(text), MAX_STEP_CHARS);
  return `${lead}: ${short}${/[.!?…。]$/.test(short) ? '' : '.'}`;
}

function formatNextStep(view: IssueView): string {
  const [task] = tasksByPriority(activeOf(view.records, 'task'));
  const handoff = currentHandoff(view);
  const [step, from] = handoff?.next[0] ? [handoff.next[0], handoff] : [task && headline(task), task];
  const age = from && staleness(view, from);
  const request = view.leftOff?.request;
  if (!step) return request ? sentence('Last request', request) : '';
  const lowered = step.replace(/^[A-Z](?=[a-z]+ )/, (first) => first.toLowerCase());
  return sentence(age ? `Next (${age})` : 'Next', lowered);
}

/** The one line that tells the user what Claude was briefed on. Null if this branch has no records or sessions. */
export function formatAnnouncement(view: IssueView): string | null {
  const { records } = view;
  const counts = [
    formatCount(activeOf(records, 'decision'), 'decision'),
    formatCount(activeOf(records, 'blocker'), 'blocker'),
    formatCount(activeOf(records, 'directive', 'learning', 'pattern', 'observation', 'fix'), 'note'),
  ].filter(Boolean);
  const next = formatNextStep(view);
  if (!counts.length && !next) {
    const sessions = activeOf(records, 'handoff').length || Number(view.leftOff !== null);
    if (!sessions) return null;
    counts.push(count(sessions, 'earlier session'));
  }
  return `${[issueLabel(view), ...counts].join(', ')}.${next && ` ${next}`}`;
}
