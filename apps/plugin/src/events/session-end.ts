import { type Call, loadWork, updateSession } from '../call';
import type { Reply } from '../protocol';

const HANDOFF_MS = 30_000;
const MINING_MS = 180_000;

export async function sessionEnd(call: Call): Promise<Reply> {
  updateSession(call, () => ({}));
  const { openWorkspace, endSession, mineSession } = await loadWork();
  const workspace = openWorkspace(call.project);
  await endSession({ ...workspace, deadline: Date.now() + HANDOFF_MS }, call.payload.sessionId);
  await mineSession({ ...workspace, deadline: Date.now() + MINING_MS }, call.payload.sessionId);
  return {};
}
