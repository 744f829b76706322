import { existsSync } from 'node:fs';
import { readSnapshot } from '@issueops/extractor';
import { redact, type Snapshot } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';

/** What a compaction is about to remove from the conversation. */
export function takeSnapshot(
  { checkout, secrets }: Pick<Workspace, 'checkout' | 'secrets'>,
  transcript: string | null,
): Snapshot | null {
  if (!transcript || !existsSync(transcript)) return null;
  const { request, turns, files } = readSnapshot(transcript, { roots: [checkout.root, checkout.mainRoot] });
  return {
    request: request && redact(request, secrets),
    turns: turns.map(({ by, text }) => ({ by, text: redact(text, secrets) })),
    files: files.slice(-50),
  };
}
