import { formatBriefing } from '@issueops/recall';
import { addRecords, entryBase } from '@issueops/record-log';
import type { Checkout } from '@issueops/rig';
import { at, closeScenes, startScene } from '@issueops/scene';
import { brief } from './brief';

afterEach(async () => {
  jest.useRealTimers();
  await closeScenes();
});

const HOUR = 3600_000;

it.each([
  [3, false],
  [-3, false],
  [3, true],
  [-3, true],
])(
  'gives the last word to whoever posted last, with a clock %d hours off and automatic handoffs %s',
  async (hours, automatic) => {
    let now = Date.now();
    const { github, repo: alice } = await startScene({ github: { now: () => now } });
    const bob = alice.clone({ env: github.env('bob') });
    jest.useFakeTimers({
      advanceTimers: true,
      doNotFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'nextTick', 'queueMicrotask'],
    });
    const handOff = async (clone: Checkout, step: string): Promise<string> => {
      now += 10 * 60_000;
      jest.setSystemTime(now + (clone === bob ? hours * HOUR : 0));
      const workspace = at(clone);
      const base = entryBase(workspace, `session-${now}`, { issue: 132, sessionId: `s${now}` });
      const lists = { done: [], next: [step], deadEnds: [], decisions: [], files: [], commits: [], checks: [] };
      await addRecords(workspace, [], {
        alongside: [{ ...base, ...lists, kind: 'handoff', summary: '', branch: null, automatic }],
      });
      jest.setSystemTime(now);
      return /- Next.*/.exec(formatBriefing(await brief(at(alice), {}), 6000))?.[0] ?? '';
    };
    for (const [clone, step] of [
      [bob, 'One.'],
      [alice, 'Two.'],
      [bob, 'Three.'],
      [alice, 'Four.'],
    ] as const)
      expect(await handOff(clone, step)).toBe(`- Next: “${step}”`);
    expect(github.comments(132)).toHaveLength(automatic ? 2 : 4);
  },
);
