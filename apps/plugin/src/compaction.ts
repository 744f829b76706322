import { explain } from '@issueops/workspace';
import { type Call, loadWork, updateSession, workspaceFor } from './call';
import { startBackground } from './start-background';

/** Saves what a compaction removes from the conversation, and starts its checkpoint. Tells whether it was saved. */
export function noteCompaction(call: Call): boolean {
  const { project, payload } = call;
  // Noted first, so that the briefing is restored even if the transcript cannot be read.
  updateSession(call, ({ compact_count }) => ({
    pending_restore: true,
    compact_count: compact_count + 1,
    snapshot: null,
    ready: null,
  }));
  try {
    const snapshot = loadWork(call).takeSnapshot(workspaceFor(call), payload.transcript);
    return updateSession(call, () => ({ snapshot }));
  } catch (error) {
    project.state.problems.add(explain(error));
    return false;
  } finally {
    if (project.settings.autoCapture !== 'off') startBackground(call, 'checkpoint');
  }
}
