import { type Call, loadWork, updateSession } from '../call';
import type { Reply } from '../protocol';

const DEADLINE_MS = 30_000;

export async function sessionEnd(call: Call): Promise<Reply> {
  updateSession(call, () => ({}));
  const { openWorkspace, endSession } = await loadWork();
  await endSession({ ...openWorkspace(call.project), deadline: Date.now() + DEADLINE_MS }, call.payload.sessionId);
  return {};
}
