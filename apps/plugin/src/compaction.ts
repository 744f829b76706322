import { explain } from '@issueops/workspace';
import { type Call, updateSession, workspaceFor } from './call';
import { startBackground } from './start-background';

/** Saves what a compaction removes from the conversation, and starts its checkpoint. */
export async function noteCompaction(call: Call): Promise<void> {
  const { project, payload } = call;
  // Noted first, so that the briefing is restored even if the transcript cannot be read.
  updateSession(call, ({ compact_count }) => ({
    pending_restore: true,
    compact_count: compact_count + 1,
    snapshot: null,
  }));
  try {
    const snapshot = (await import('./work')).takeSnapshot(await workspaceFor(call), payload.transcript);
    updateSession(call, () => ({ snapshot }));
  } catch (error) {
    project.state.problems.add(explain(error));
  } finally {
    if (project.settings.autoCapture !== 'off') startBackground(call, 'checkpoint');
  }
}
