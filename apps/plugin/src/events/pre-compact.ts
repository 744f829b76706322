import { explain } from '@issueops/workflows';
import { restore } from '../brief';
import { type Call, cachedWorkspace, loadWork, sessionOf, updateSession } from '../call';
import type { Reply } from '../protocol';
import { startBackground } from '../start-background';

const FOR_THE_SUMMARISER =
  'In the summary, keep each decision made in this conversation with its reason and the options that were rejected, ' +
  "the user's standing instructions, and the next step.";

export function preCompact(call: Call): Reply {
  const { agentId, transcript, trigger } = call.payload;
  if (!agentId) {
    // Noted first, so that the briefing is restored even if the transcript cannot be read.
    updateSession(call, ({ compact_count }) => ({
      pending_restore: true,
      compact_count: compact_count + 1,
      snapshot: null,
      ready: null,
    }));
    try {
      const snapshot = loadWork(call).takeSnapshot(cachedWorkspace(call), transcript);
      // All that a briefing takes is loaded now, so it is worded here and the next hook only hands it over.
      if (updateSession(call, () => ({ snapshot }))) restore(call, sessionOf(call), { pending: true });
    } catch (error) {
      call.project.state.problems.add(explain(error));
    }
    if (call.project.settings.autoCapture !== 'off') startBackground(call, 'checkpoint');
  }
  // After `/compact` the client shows the user whatever this hook printed.
  return trigger === 'manual' ? {} : { text: FOR_THE_SUMMARISER };
}
