import assert from 'node:assert/strict';
import { CLI_SCRIPT } from '../../rig';
import type { Case } from '../case';
import { fillLog } from '../large-log';

export const coldSearch = (records: number, ratio: number): Case => ({
  name: `search, ${records.toLocaleString('en')} records`,
  target: { ratio },
  async arrange({ sandbox }) {
    const checkout = sandbox.repo();
    await fillLog(checkout, records);
    const args = ['search', 'how do we revoke a login session when the cache request fails?'];
    return {
      command: {
        checkout,
        args: [CLI_SCRIPT, ...args],
        check: ({ stdout }) => assert.match(stdout, /^1000\/choice-7 /),
      },
    };
  },
});
