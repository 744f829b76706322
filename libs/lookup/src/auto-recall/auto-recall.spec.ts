import { record, reindex, retire } from '@issueops/record-log';
import type { Entry } from '@issueops/records';
import { at, closeScenes, decide, startScene } from '@issueops/scene';
import { recordsAbout } from '../search/why';
import { recallForFile } from './recall-for-file';

afterEach(closeScenes);

it.each([
  ['Why did we choose sessions for logins?', 'Keep logins in sessions.'],
  ['なんで金額を整数にしたんだっけ？', '金額は整数で保存する。'],
  ['지난번에 결제 재시도를 어떻게 하기로 했지?', '결제 재시도는 세 번까지 한다.'],
])('the prompt %j brings its record once, with no request, and other prompts bring nothing', async (prompt, what) => {
  const { repo, github } = await startScene();
  await decide(repo, { what }, 120);
  await decide(repo, { slug: 'csv', what: 'Write exports as CSV.', why: 'Finance reads them.' }, 120);
  await repo.hook('SessionStart');
  await repo.settled();
  const requests = github.requests.length;
  const told = async (text: string) => (await repo.hook('UserPromptSubmit', { prompt: text })).context;

  expect(await told(`Please do this: ${what}`)).toBe('');
  expect(await told('Why did we choose Kafka for the audit exports pipeline?')).toBe('');
  expect((await told(prompt)).match(/^- .*/gm)).toEqual([expect.stringContaining(what)]);
  expect(await told(prompt)).toBe('');
  expect(github.requests).toHaveLength(requests);
});

it('a file brings only what is in force, the most specific first and three at a time, to each listener', async () => {
  const { repo } = await startScene({ repo: { remote: null } });
  for (const [slug, path] of Object.entries({
    exact: 'src/a/b.ts',
    old: 'src/a',
    folder: 'src/a/',
    wide: 'src/**',
    any: '*.ts',
    other: 'src/b/**',
  }))
    await decide(repo, { slug, what: `Rule ${slug}.`, paths: [path] });
  await record(at(repo), { kind: 'observation', text: 'It is long.', paths: ['src/a/b.ts'] }, {});
  await retire(at(repo), 'old', {});
  const slugs = (agentId: string | null, file = 'src/a/b.ts') =>
    recallForFile(repo.path, repo.env, { sessionId: 's', agentId }, file)?.match(/(?<=^- 132\/)\w+/gm);

  expect(slugs(null, '../elsewhere.ts')).toBeUndefined();
  expect([slugs(null), slugs(null), slugs(null)]).toEqual([['exact', 'folder', 'wide'], ['any'], undefined]);
  expect(slugs('subagent')).toHaveLength(3);
});

it('a file follows the state folder when it moves, and brings nothing while hooks are off', async () => {
  const { repo } = await startScene({ repo: { remote: null } });
  await decide(repo, { paths: ['src/old.ts'] });
  repo.settings({ stateDir: '.state' });
  await decide(repo, { paths: ['src/new.ts'] });
  const recall = (sessionId: string) => recallForFile(repo.path, repo.env, { sessionId, agentId: null }, 'src/new.ts');
  expect(recall('a')).toContain('use-sessions');
  repo.settings({ enabled: false }, 'user');
  expect(recall('b')).toBeNull();
});

it("a file brings the newest 30 of a folder's records, and `why` lists them all", async () => {
  const { repo } = await startScene({ repo: { remote: null } });
  await decide(repo, { slug: 'oldest', paths: ['src'] });
  const workspace = at(repo);
  const oldest: Entry = workspace.outbox.all()[0]!.entry;
  for (let later = 1; later <= 30; later++) {
    const createdAt = new Date(Date.parse(oldest.createdAt) + later * 1000).toISOString();
    workspace.outbox.save({ entry: { ...oldest, id: `later-${later}`, slug: `later-${later}`, createdAt } });
  }
  await reindex(workspace);
  const recall = () => recallForFile(repo.path, repo.env, { sessionId: 's', agentId: null }, 'src/a.ts');
  const told = Array.from({ length: 11 }, recall).join();
  expect([told.match(/later-/g)?.length, told.includes('oldest')]).toEqual([30, false]);
  expect(recordsAbout(workspace, 'src/a.ts')).toHaveLength(31);
});
