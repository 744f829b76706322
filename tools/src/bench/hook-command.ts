import assert from 'node:assert/strict';
import { type Checkout, HOOK_SCRIPT, type HookEvent, SESSION_ID } from '../rig';
import { EVENT_FIELDS, readHookResult } from '../rig/hook-protocol';
import type { Command } from './case';

/** The compiled hook as the client runs it. It must tell the model all of `says`, or, given none, print nothing. */
export function hookCommand(checkout: Checkout, event: HookEvent, says: string[], fields: object = {}): Command {
  return {
    checkout,
    args: [HOOK_SCRIPT],
    env: checkout.hookEnv(),
    input: JSON.stringify({
      session_id: SESSION_ID,
      transcript_path: checkout.transcriptPath(),
      cwd: checkout.path,
      hook_event_name: event,
      ...EVENT_FIELDS[event],
      ...fields,
    }),
    check(outcome) {
      const { code, stdout, stderr, context, systemMessage } = readHookResult(outcome);
      assert.deepEqual({ code, stderr }, { code: 0, stderr: '' });
      // A session's start is announced, and any other message reports an error.
      assert.match(systemMessage ?? '', /^(?:issueops: #\d+, .*(?:\nissueops: .*autoCapture.*)?)?$/);
      if (!says.length) assert.equal(stdout, '');
      for (const text of says) assert.ok(context.includes(text), `The hook did not say "${text}":\n${context}`);
    },
  };
}
