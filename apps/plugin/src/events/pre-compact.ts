import { explain } from '@issueops/workspace';
import { restore } from '../brief';
import { type Call, sessionOf } from '../call';
import { noteCompaction } from '../compaction';
import type { Reply } from '../protocol';

const FOR_THE_SUMMARISER =
  'In the summary, keep each decision made in this conversation with its reason and the options that were rejected, ' +
  "the user's standing instructions, and the next step.";

/** Runs only for an automatic compaction. After `/compact` the client would show the user a line for this hook. */
export function preCompact(call: Call): Reply {
  try {
    // All that a briefing takes is loaded now, so it is worded here and the next hook only hands it over.
    if (!call.payload.agentId && noteCompaction(call)) restore(call, sessionOf(call), { pending: true });
  } catch (error) {
    call.project.state.problems.add(explain(error));
  }
  return { text: FOR_THE_SUMMARISER };
}
