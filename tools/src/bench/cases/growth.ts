// Work whose cost must not follow the size of the log. Each case's baseline is the same work at a tenth of the size.
import { type Checkout, CLI_SCRIPT, HOOK_SCRIPT } from '@issueops/rig';
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Case, Command, Stage } from '../case';
import { logName } from '../large-log';
import { syncedLog } from '../synced-log';

function flat(name: string, records: number, commandIn: (checkout: Checkout, stage: Stage) => Command): Case {
  return {
    name: `${name}, ${logName(records)}`,
    target: { ratio: 1.5, peakMb: 150 },
    pairs: 11,
    shares: 'synced logs',
    async arrange(stage) {
      const [small, large] = [await syncedLog(stage, records / 10), await syncedLog(stage, records)];
      return {
        command: commandIn(large, stage),
        baseline: { ...commandIn(small, stage), name: logName(records / 10) },
      };
    },
  };
}

let decisions = 0;

export const oneDecide = (records: number): Case =>
  flat('decide', records, (checkout) => {
    const args: string[] = [];
    return {
      checkout,
      args,
      before() {
        const slug = `new-${++decisions}`;
        args.splice(0, Infinity, CLI_SCRIPT, 'decide', slug, '--what', `Keep ${slug} in Redis.`, '--path', 'src/queue');
      },
      check: ({ stdout }) => assert.match(stdout, /^Recorded 132\/new-\d+: https:/),
    };
  });

export const emptySync = (records: number): Case =>
  flat('background sync that finds nothing', records, (checkout, { github }) => ({
    checkout,
    args: [join(dirname(HOOK_SCRIPT), 'main.js'), checkout.path, 'session', 'sync'],
    before: () => void github.requests.splice(0),
    check() {
      assert.ok(github.requests.some(({ query }) => query.since));
      assert.ok(github.requests.every(({ method, status }) => method === 'GET' && (status === 200 || status === 304)));
    },
  }));

function captureOf(stage: Stage, count: number): Command {
  const checkout = stage.sandbox.repo({ remote: null });
  const notes = Array.from({ length: count }, (_, at) => ({
    kind: 'learning',
    text: `The nightly build of the billing service fails whenever the cache of the runner holds shard ${at}.`,
  }));
  return {
    checkout,
    args: [CLI_SCRIPT, 'capture', '--input', '-'],
    input: JSON.stringify({ notes }),
    before: () => rmSync(join(checkout.path, '.git/issueops'), { recursive: true, force: true }),
    check: ({ stdout, stderr }) => assert.equal(stdout.match(/"recorded"/g)?.length, count, stderr),
  };
}

export const alikeNotes = (count: number): Case => ({
  name: `capture of ${count.toLocaleString('en')} notes with the same first words`,
  target: { ratio: 10 },
  pairs: 3,
  arrange: (stage) =>
    Promise.resolve({
      command: captureOf(stage, count),
      baseline: { ...captureOf(stage, count / 10), name: `${count / 10} notes` },
    }),
});
