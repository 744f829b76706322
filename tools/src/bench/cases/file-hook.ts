import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Case } from '../case';
import { hookCommand } from '../hook-command';
import { fillLog } from '../large-log';

export const quietFileHook = (records: number): Case => ({
  name: `file hook with nothing to say, ${records.toLocaleString('en')} records`,
  target: { ratio: 1.25 },
  async arrange({ sandbox }) {
    const checkout = sandbox.repo();
    checkout.settings({ publish: 'ask' });
    await fillLog(checkout, records);
    const reading = (file: string): Record<string, unknown> => ({
      tool_name: 'Read',
      tool_input: { file_path: join(checkout.path, file) },
    });
    assert.match((await checkout.hook('PostToolUse', reading('src/part-7/a.ts'))).context, /choice-/);
    return { command: hookCommand(checkout, 'PostToolUse', [], reading('src/cart/totals/sum.ts')) };
  },
});
