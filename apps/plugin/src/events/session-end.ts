import { existsSync } from 'node:fs';
import { type Call, sessionOf, startBackground, updateSession } from '../call';
import type { Reply } from '../protocol';

/** The client gives this hook 1.5 seconds, and may kill an async one as it exits. So a detached process does the work. */
export function sessionEnd(call: Call): Reply {
  // If the session's worktree was just removed, keep its branch: the enclosing checkout is on another one.
  updateSession(call, ({ cwd, branch }) => (cwd && !existsSync(cwd) ? { cwd, branch } : {}));
  // By the time that process reads the session, another client may have resumed it.
  startBackground(call, 'end', sessionOf(call).client?.pid);
  return {};
}
