import { renderSessionState } from '@issueops/interop';
import { count } from '@issueops/recall';
import { cleanEntry, clip, COMMENT_LIMIT, type Handoff, renderComment } from '@issueops/records';

/** Characters reserved for the marker line that identifies the run. */
const MARKER_ROOM = 200;

function shortened(handoff: Handoff, max: number): Handoff {
  const { summary, done, next, files, commits, checks, proposals = [] } = handoff;
  const lines = (all: string[], chars: number): string[] => all.slice(0, max).map((line) => clip(line, chars));
  const lists = [done, next, files, commits, checks, proposals];
  const cut = lists.reduce((sum, { length }) => sum + Math.max(0, length - max), 0);
  return {
    ...handoff,
    summary: clip(summary, 2000) + (cut ? `\n\nLeft out for lack of room: ${count(cut, 'item')}.` : ''),
    done: lines(done, 300),
    next: lines(next, 300),
    files: lines(files, 300),
    proposals: lines(proposals, 1500),
    commits: commits.slice(-max).map(({ sha, subject }) => ({ sha, subject: clip(subject, 200) })),
    checks: checks
      .toSorted((a, b) => Number(a.passed) - Number(b.passed))
      .slice(0, max)
      .map(({ command, passed }) => ({ command: clip(command, 200), passed })),
  };
}

function renderWithStateBlock(handoff: Handoff): string {
  const { summary, done, next, checks, proposals = [] } = handoff;
  const state = renderSessionState({
    ...handoff,
    done: [summary, ...done],
    decisions: proposals.map((line) => `Unconfirmed: ${line}`),
    next: [...next, ...checks.flatMap(({ command, passed }) => (passed ? [] : `${command} fails`))],
  });
  return `${renderComment([handoff])}\n\n${state}`;
}

/** A run's handoff and its state block, shortened to fit one comment. Secrets are masked before any text is cut. */
export function runComment(handoff: Handoff, secrets: readonly string[]): string {
  const clean = cleanEntry(handoff, secrets);
  for (let max = 100; ; max = Math.floor(max / 2)) {
    const text = renderWithStateBlock(shortened(clean, max));
    if (text.length <= COMMENT_LIMIT - MARKER_ROOM || max === 1) return text;
  }
}
