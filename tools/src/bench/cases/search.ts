import assert from 'node:assert/strict';
import { CLI_SCRIPT } from '../../rig';
import type { Case } from '../case';
import { largeLog, logName } from '../large-log';

export const coldSearch = (records: number): Case => ({
  name: `search, ${logName(records)}`,
  target: { ratio: 5 },
  shares: logName(records),
  async arrange(stage) {
    const checkout = await largeLog(stage, records);
    const args = ['search', 'how do we purge a queue session when the cache request fails?'];
    return {
      command: {
        checkout,
        args: [CLI_SCRIPT, ...args],
        check: ({ stdout }) => assert.match(stdout, /^1000\/choice-7 /),
      },
    };
  },
});
