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
