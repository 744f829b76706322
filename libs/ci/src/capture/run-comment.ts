import { renderSessionState } from '@issueops/interop';
import { count } from '@issueops/recall';
import { cleanEntry, clip, COMMENT_LIMIT, type Handoff, renderComment } from '@issueops/records';

/** For the line that names the run. */
const MARKER_ROOM = 200;

function shortened(handoff: Handoff, most: number): Handoff {
  const { summary, done, next, files, commits, checks, proposals = [] } = handoff;
  const lines = (all: string[], chars: number): string[] => all.slice(0, most).map((line) => clip(line, chars));
  const cut = [done, next, files, commits, checks, proposals].reduce(
    (sum, { length }) => sum + Math.max(0, length - most),
    0,
  );
  return {
    ...handoff,
    summary: clip(summary, 2000) + (cut ? `\n\nLeft out for lack of room: ${count(cut, 'item')}.` : ''),
    done: lines(done, 300),
    next: lines(next, 300),
    files: lines(files, 300),
    proposals: lines(proposals, 1500),
    commits: commits.slice(-most).map(({ sha, subject }) => ({ sha, subject: clip(subject, 200) })),
    checks: checks
      .toSorted((a, b) => Number(a.passed) - Number(b.passed))
      .slice(0, most)
      .map(({ command, passed }) => ({ command: clip(command, 200), passed })),
  };
}

function bothForms(handoff: Handoff): string {
  const { summary, done, next, checks, proposals = [] } = handoff;
  const state = renderSessionState({
    ...handoff,
    done: [summary, ...done],
    decisions: proposals.map((line) => `Unconfirmed: ${line}`),
    next: [...next, ...checks.flatMap(({ command, passed }) => (passed ? [] : `${command} fails`))],
  });
  return `${renderComment([handoff])}\n\n${state}`;
}

/** A run's handoff, for readers and as a state block, within one comment. It is masked before anything is cut. */
export function runComment(handoff: Handoff, secrets: readonly string[]): string {
  const clean = cleanEntry(handoff, secrets);
  for (let most = 100; ; most = Math.floor(most / 2)) {
    const text = bothForms(shortened(clean, most));
    if (text.length <= COMMENT_LIMIT - MARKER_ROOM || most === 1) return text;
  }
}
