import { record, retire } from '@issueops/record-log';
import { decide } from '@issueops/record-log/testing';
import type { Entry } from '@issueops/records';
import { at, closeScenes, startScene } from '@issueops/scene';
import { newSession } from '@issueops/store';
import { subagentReminder } from '../briefing/session-context';
import { recordsAbout } from '../search/search';
import { briefNamedIssues } from '../briefing/named-in-prompt';
import { recallForFile } from './recall-for-file';

afterEach(closeScenes);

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
    recallForFile(at(repo), { sessionId: 's', agentId }, file)?.match(/(?<=^- 132\/)\w+/gm);

  expect(slugs(null, '../elsewhere.ts')).toBeUndefined();
  expect([slugs(null), slugs(null), slugs(null)]).toEqual([['exact', 'folder', 'wide'], ['any'], undefined]);
  expect(slugs('subagent')).toHaveLength(3);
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
  const recall = () => recallForFile(at(repo), { sessionId: 's', agentId: null }, 'src/a.ts');
  const told = Array.from({ length: 11 }, recall).join();
  expect([told.match(/later-/g)?.length, told.includes('oldest')]).toEqual([30, false]);
  expect(recordsAbout(workspace, 'src/a.ts')).toHaveLength(31);
});

it('with no time to index, a subagent and a named issue are warned that a record may have been replaced', async () => {
  const { repo } = await startScene({ repo: { remote: null } });
  await decide(repo);
  await decide(repo, { slug: 'use-mysql' }, 3);
  const { outbox, cache } = at(repo);
  const entry = outbox.all()[0]!.entry;
  outbox.saveAll(Array.from({ length: 3000 }, (_, n) => ({ ...entry, issue: 9, id: `id-${n}`, slug: `slug-${n}` })));
  cache.updateFacts(() => ({ viewer: 'bob' }));
  const inHook = () => ({ ...at(repo), deadline: Date.now() + 1000 });

  expect(subagentReminder(inHook())).toContain('one may have replaced a record below');
  expect(await briefNamedIssues(inHook(), newSession('s'), 'See #3.', 5000)).toEqual({
    context: expect.stringContaining('one may have replaced a record below'),
    change: {},
  });
  expect(await briefNamedIssues(at(repo), newSession('s'), 'See #3.', 5000)).toEqual({
    context: expect.not.stringContaining('one may have replaced'),
    change: { named_issues: [3] },
  });
});
