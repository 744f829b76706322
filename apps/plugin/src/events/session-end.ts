import { existsSync } from 'node:fs';
import { openWorkspace } from '@issueops/workspace';
import { type Call, startBackground, updateSession } from '../call';
import type { Reply } from '../protocol';

const HANDOFF_MS = 30_000;
const MINING_MS = 180_000;

export async function sessionEnd(call: Call): Promise<Reply> {
  // If the session's worktree was just removed, keep its branch: the enclosing checkout is on another one.
  updateSession(call, ({ cwd, branch }) => (cwd && !existsSync(cwd) ? { cwd, branch } : {}));
  const { endSession, mineSession } = await import('../work');
  const workspace = openWorkspace(call.project);
  await endSession({ ...workspace, deadline: Date.now() + HANDOFF_MS }, call.payload.sessionId);
  try {
    await mineSession({ ...workspace, deadline: Date.now() + MINING_MS }, call.payload.sessionId);
  } finally {
    if (workspace.settings.autoCapture !== 'off') startBackground(call, 'checkpoint');
  }
  return {};
}
