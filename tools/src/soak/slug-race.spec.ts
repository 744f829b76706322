import type { MemoryRecord } from '@issueops/records';
import { type Checkout, createSandbox, startGitHub } from '../rig';

it('two machines that race for a slug see one winner and the conflict, until `retire` settles it', async () => {
  const github = await startGitHub();
  const sandbox = createSandbox();
  try {
    github.addIssue({ number: 132 });
    const alice = sandbox.repo({ branch: 'feat/132-auth', env: github.env('alice') });
    const bob = alice.clone({ env: github.env('bob') });
    const onBoth = <T>(work: (clone: Checkout) => Promise<T>): Promise<T[]> => Promise.all([alice, bob].map(work));

    // Neither post is stored until both machines have seen the slug free.
    const waiting: (() => void)[] = [];
    github.onRequest = async ({ method }) => {
      if (method !== 'POST') return;
      await new Promise<void>((resolve) => {
        if (waiting.push(resolve) >= 2) for (const release of waiting) release();
      });
    };
    await onBoth((clone) => clone.cli(['decide', 'store', '--what', clone === alice ? 'Use Redis.' : 'Use Postgres.']));
    expect(github.comments()).toHaveLength(2);

    const [here, there] = await onBoth(async (clone) =>
      (await clone.cli(['list', '--status', 'all', '--json'])).json<MemoryRecord[]>(),
    );
    expect(here).toEqual(there);
    expect(here?.filter(({ status }) => status === 'active')).toMatchObject([
      { ref: '132/store', author: github.comments()[0]?.author },
    ]);
    const loser = here?.find(({ conflictsWith }) => conflictsWith)?.ref ?? 'no loser';
    const views = async (): Promise<string[]> =>
      (await onBoth(async (clone) => [(await clone.cli(['brief'])).stdout, (await clone.cli(['list'])).stderr])).flat();
    for (const view of await views()) expect(view).toContain(`${loser} lost a race for its slug to 132/store`);

    expect((await bob.cli(['retire', loser])).code).toBe(0);
    for (const view of await views()) expect(view).not.toContain('lost a race');
    expect((await alice.cli(['list', '--json'])).json()).toMatchObject([{ ref: '132/store', status: 'active' }]);
  } finally {
    await Promise.all([github.close(), sandbox.dispose()]);
  }
});
