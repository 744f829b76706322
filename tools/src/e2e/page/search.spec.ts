import { type Checkout, pick, seeded } from '@issueops/rig';
import { decision, describeInBrowser, exportPage, link, run } from './scene';

const WORDS = 'cache queue retry deploy index shard backup replica timeout schema'.split(' ');

describeInBrowser('searching the page', (scene) => {
  let repo: Checkout;
  let address: string;
  const marksOn = (slug: string) => scene.card(slug).locator('mark:visible').allTextContents();

  beforeAll(async () => {
    const random = seeded(1);
    const words = (count: number) => Array.from({ length: count }, () => pick(random, WORDS)).join(' ');
    repo = await scene.clone([
      ...Array.from({ length: 60 }, (_, at) =>
        decision(`n${at}`, {
          ...{ issue: 1 + (at % 7), kind: at % 3 ? 'decision' : 'observation', what: words(2), text: words(4) },
          ...{ why: words(at % 5), createdAt: `202${at % 6}-01-05T09:00:00.000Z`, tags: at % 4 ? [] : [words(1)] },
        }),
      ),
      decision('tokens', { what: 'Sign logins with JWT.', why: 'Nothing is stored.' }),
      decision('sessions', {
        what: 'Keep sessions.',
        why: 'Support revokes them.',
        links: [link('supersedes', 'tokens')],
      }),
      decision('store', { what: 'Use Postgres.', createdAt: '2020-01-05T09:00:00.000Z', author: 'bartholomew' }),
      decision('reports', { why: `${'A long story. '.repeat(80)}They are read from Postgres at night.` }),
      decision('japanese', { what: 'ログインの認証はサーバーで行う。' }),
      decision('moved', { paths: ['billing/invoice.ts'] }),
    ]);
    repo.write('billing/invoice.ts', 'export const total = 1;\n');
    repo.commit('Add');
    repo.git('mv', 'billing', 'payments');
    repo.commit('Move');
    await run(repo, 'decide posted --issue 132 --what Posted. --why Shared.', 'sync --all');
    address = await exportPage(repo);
  });
  beforeEach(() => scene.page.goto(address));

  it.each([
    'cache',
    'Why do we retry the deploys?',
    '"backup schema"',
    'timeout, shard or replica?',
    'what about JWT and Postgres',
    'billing queue',
    '認証',
  ])('lists what `issueops search` finds first, in its order: %s', async (query) => {
    const found = (await repo.cli(['search', query, '--limit', '1000', '--json'])).json() as { slug: string }[];
    expect(found.length).toBeGreaterThan(0);
    await scene.search(query);
    expect((await scene.slugs()).slice(0, found.length)).toEqual(found.map(({ slug }) => slug));
  });

  it.each(['postgres', 'Postgres?', '"postgres"', '“Postgres”', 'why is it postgres?', 'postg', '"postg"?'])(
    'puts a word in the title before a word in the text: %s',
    async (query) => {
      await scene.search(query);
      expect(await scene.slugs()).toEqual(['store', 'reports']);
    },
  );

  it('marks the matched words in any form, and brings them out of folded text', async () => {
    await scene.search('who is revoking a session at nights? 認証');
    expect(await marksOn('sessions')).toEqual(['sessions', 'revokes', 'sessions']);
    expect(await marksOn('japanese')).toEqual(['認証']);
    expect(await marksOn('reports')).toEqual(['night']);
    expect((await scene.card('reports').boundingBox())!.height).toBeLessThan(260);
    await scene.card('reports').getByRole('button', { name: 'Show all' }).click();
    expect(await marksOn('reports')).toEqual(['night']);
  });

  it('leads from a replaced record to the one in force, and lists the replaced one after it', async () => {
    await scene.search('why signed JWTs?');
    expect(await scene.slugs()).toEqual(['sessions', 'tokens']);
    expect(await scene.card('sessions').textContent()).toContain('Found throughSign logins with JWT. (replaced)');
    await scene.page.getByLabel('Status').selectOption('Replaced');
    expect(await scene.slugs()).toEqual(['tokens']);
  });

  it.each([
    ['barthol', 'store', 'barthol'],
    ['132/store', 'store', 'store'],
    ['132/tokens', 'tokens', '132/tokens'],
    ['login', 'reports', 'Login'],
    ['payments', 'moved', 'payments'],
  ])('finds an author, a ref, an issue and a renamed path: %s', async (query, slug, marked) => {
    await scene.search(query);
    expect(await scene.slugs()).toContain(slug);
    expect((await marksOn(slug)).join(' ')).toContain(marked);
  });

  it.each(['kubernetes', '(*', '\\', 'constructor'])('says that nothing matches: %s', async (query) => {
    await scene.search(query);
    expect(await scene.page.getByRole('status').textContent()).toContain('No record matches');
  });
});
