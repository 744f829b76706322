import type { Call } from '../call';
import { noteCompaction } from '../compaction';
import type { Reply } from '../protocol';

const FOR_THE_SUMMARISER =
  'In the summary, keep each decision made in this conversation with its reason and the options that were rejected, ' +
  "the user's standing instructions, and the next step.";

/** Runs only for an automatic compaction. After `/compact` the client would show the user a line for this hook. */
export async function preCompact(call: Call): Promise<Reply> {
  if (!call.payload.agentId) await noteCompaction(call);
  return { text: FOR_THE_SUMMARISER };
}
