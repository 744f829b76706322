import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI_SCRIPT } from '../../rig';
import type { Case, Command } from '../case';
import { LAST_DIRECTIVE, writeLongTranscript } from '../long-transcript';

const PARSE_EACH_LINE = `require('node:readline')
  .createInterface({ input: require('node:fs').createReadStream(process.argv[2]), crlfDelay: Infinity })
  .on('line', (line) => JSON.parse(line));`;

export const offlineExtraction = (megabytes: number): Case => ({
  name: `offline extraction, ${megabytes} MB transcript`,
  target: { ratio: 0.6, peakMb: 150 },
  pairs: 5,
  remark: 'The transcript is generated: prose is under 2% of its bytes and tool results about half.',
  async arrange({ sandbox, github }) {
    const branch = 'feat/132-cart-totals';
    github.addIssue({ number: 132, title: 'Cart totals' });
    const checkout = sandbox.repo({ branch, env: github.env() });
    checkout.settings({ publish: 'ask' });
    const transcript = join(sandbox.root, 'long.jsonl');
    writeLongTranscript(transcript, checkout.path, branch, megabytes * 2 ** 20);
    const command: Command = {
      checkout,
      args: [CLI_SCRIPT, 'extract', '--backend', 'offline', transcript],
      before: () => rmSync(join(checkout.path, '.git/issueops'), { recursive: true, force: true }),
      async check({ code, stderr }) {
        assert.equal(code, 0, stderr);
        const { stdout } = await checkout.cli(['review', '--json']);
        assert.ok(stdout.includes(LAST_DIRECTIVE), `The transcript's last line gave no draft:\n${stdout}`);
      },
    };
    const args = [checkout.write('parse-each-line.cjs', PARSE_EACH_LINE), transcript];
    const check: Command['check'] = ({ code, stderr }) => assert.equal(code, 0, stderr);
    return { command, baseline: { name: 'readline and JSON.parse', checkout, args, check } };
  },
});
