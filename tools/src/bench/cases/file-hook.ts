import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Case } from '../case';
import { hookCommand } from '../hook-command';
import { largeLog, logName } from '../large-log';

export const quietFileHook = (records: number): Case => ({
  name: `file hook with nothing to say, ${logName(records)}`,
  target: { ratio: 1.3 },
  shares: logName(records),
  async arrange(stage) {
    const checkout = await largeLog(stage, records);
    const reading = (file: string): Record<string, unknown> => ({
      tool_name: 'Read',
      tool_input: { file_path: join(checkout.path, file) },
    });
    assert.match((await checkout.hook('PostToolUse', reading('src/part-7/a.ts'))).context, /choice-/);
    return { command: hookCommand(checkout, 'PostToolUse', [], reading('src/cart/totals/sum.ts')) };
  },
});

/** The two other tool hooks that run all the time, with something to look for. */
const quietToolHook =
  (name: string, fields: (root: string) => object) =>
  (records: number): Case => ({
    name: `${name}, ${logName(records)}`,
    target: { ratio: 1.3 },
    shares: logName(records),
    async arrange(stage) {
      const checkout = await largeLog(stage, records);
      const decisions = [{ slug: 'no-moment', what: 'Use date-fns.', forbid: ['moment', 'dayjs', 'luxon'] }];
      const notes = [{ kind: 'fix', text: 'Start Redis first.', error: 'connect ECONNREFUSED 127.0.0.1:6379' }];
      await checkout.cli(['capture', '--input', JSON.stringify({ decisions, notes })]);
      assert.match((await checkout.hook('PostToolUse', editing(checkout.path, 'moment()'))).context, /no-moment/);
      return { command: hookCommand(checkout, 'PostToolUse', [], fields(checkout.path)) };
    },
  });

const editing = (root: string, added: string): Record<string, unknown> => ({
  tool_name: 'Edit',
  tool_input: { file_path: join(root, 'src/cart/sum.ts'), old_string: 'a', new_string: `${added};\n`.repeat(40) },
});

export const quietToolHooks = (records: number): Case[] =>
  [
    quietToolHook('edit that adds nothing forbidden', (root) => editing(root, 'total += price')),
    quietToolHook('command that prints no known error', () => ({
      tool_response: { stdout: 'PASS cart.spec.ts\n'.repeat(200) },
    })),
  ].map((each) => each(records));
