import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SESSION_ID, writeTranscript } from '../../rig';
import { briefedSession, LATEST_DECISION, NEXT_STEP } from '../busy-issue';
import type { Case, Command } from '../case';
import { hookCommand } from '../hook-command';
import { largeLog, logName } from '../large-log';

const REQUEST = 'Make expired sessions redirect to the login form.';

export const cachedBriefing = (comments: number, records = 0): Case => ({
  name: `briefing after a compaction, ${comments} comments${records ? `, ${logName(records)}` : ''}`,
  target: { ratio: 2.3 },
  pairs: 101,
  shares: records ? logName(records) : undefined,
  async arrange(stage) {
    const checkout = await (records ? largeLog(stage, records) : briefedSession(stage, comments));
    const session = { cwd: checkout.path, branch: checkout.git('branch', '--show-current') };
    const steps = [{ prompt: REQUEST }, { say: 'I will start with the middleware.' }, { edit: 'src/auth/session.ts' }];
    writeTranscript(checkout.transcriptPath(), session, steps);
    await checkout.hook('PreCompact');
    const stateFile = join(checkout.path, '.git/issueops', `${SESSION_ID}.json`);
    const compacted = readFileSync(stateFile);
    const requests = stage.github.requests.length;

    const hook = hookCommand(checkout, 'SessionStart', [LATEST_DECISION, NEXT_STEP, REQUEST], { source: 'compact' });
    const command: Command = {
      ...hook,
      before: () => writeFileSync(stateFile, compacted),
      async check(outcome) {
        await hook.check(outcome);
        assert.equal(stage.github.requests.length, requests, 'A briefing from cache made a request.');
      },
    };
    return { command };
  },
});
