import { existsSync } from 'node:fs';
import { readSnapshot } from '@issueops/extractor';
import type { Snapshot } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';

/** What a compaction is about to remove from the conversation. */
export function takeSnapshot(
  { checkout, secrets }: Pick<Workspace, 'checkout' | 'secrets'>,
  transcript: string | null,
): Snapshot | null {
  if (!transcript || !existsSync(transcript)) return null;
  return readSnapshot(transcript, { roots: [checkout.root, checkout.mainRoot], secrets });
}
