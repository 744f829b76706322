import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { busyIssue, LATEST_DECISION, NEXT_STEP } from '../busy-issue';
import type { Case, Command } from '../case';
import { hookCommand } from '../hook-command';

export const coldBriefing = (comments: number): Case => ({
  name: `briefing from GitHub, ${comments} comments`,
  target: { ratio: 7 },
  pairs: 101,
  remark:
    'A briefing from GitHub starts with no cache and reads a fake GitHub over loopback HTTP, so without TLS. ' +
    'The detached background process that it starts is not counted.',
  async arrange(stage) {
    const checkout = busyIssue(stage, comments);
    const hook = hookCommand(checkout, 'SessionStart', [LATEST_DECISION, NEXT_STEP]);
    const command: Command = {
      ...hook,
      before: () => rmSync(join(checkout.path, '.git/issueops'), { recursive: true, force: true }),
      async check(outcome) {
        await hook.check(outcome);
        // The background process must neither run beside the next measurement nor fill its cache.
        await checkout.settled();
      },
    };
    return { command };
  },
});
