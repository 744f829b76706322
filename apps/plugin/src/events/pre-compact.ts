import { type Call, orReport, startBackground, updateSession, workspaceFor } from '../call';
import type { Reply } from '../protocol';

const FOR_THE_SUMMARISER =
  'In the summary, keep each decision made in this conversation with its reason and the options that were rejected, ' +
  "the user's standing instructions, and the next step.";

/** Saves what a compaction removes from the conversation, and starts its checkpoint. */
export async function noteCompaction(call: Call): Promise<void> {
  const { project, payload } = call;
  // Saved first, so that the briefing is restored even if the transcript cannot be read.
  updateSession(call, ({ compact_count }) => ({
    pending_restore: true,
    compact_count: compact_count + 1,
    snapshot: null,
  }));
  const { takeSnapshot } = await import('../work');
  const snapshot = await orReport(call, () => takeSnapshot(workspaceFor(call), payload.transcript));
  updateSession(call, () => ({ snapshot }));
  if (project.settings.autoCapture !== 'off') startBackground(call, 'checkpoint');
}

/** Runs only for an automatic compaction. After `/compact` the client would show the user a line for this hook. */
export async function preCompact(call: Call): Promise<Reply> {
  if (!call.payload.agentId) await noteCompaction(call);
  return { text: FOR_THE_SUMMARISER };
}
