import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { record, sync } from '@issueops/record-log';
import { type Checkout, CLI_SCRIPT } from '@issueops/rig';
import { at, closeScenes, DECIDE, marker, SESSIONS, startScene, writesTo } from '@issueops/scene';

afterEach(closeScenes);

const DOUBT = /Nothing is posted to acme\/shop yet.*upstream.*issueops\.repo/;

/** Mallory's own repository is `origin`, and she cannot push to `upstream`. */
async function start() {
  const scene = await startScene({
    repo: { remote: 'https://github.com/mallory/shop.git', env: { GH_TOKEN: 'fake-token-of-mallory' } },
  });
  const own = scene.github.addRepository('mallory/shop', { permissions: { mallory: 'admin' } });
  own.addIssue({ number: 132 });
  const blog = scene.github.addRepository('mallory/blog', { permissions: { mallory: 'admin' } });
  blog.addIssue({ number: 132 });
  scene.repo.git('remote', 'add', 'upstream', 'https://github.com/acme/shop.git');
  return { ...scene, own, blog };
}

it('every command that would post says why it does not, and no sync posts it either', async () => {
  const { github, repo } = await start();
  const input = JSON.stringify({ decisions: [{ slug: 'use-tls', what: 'Use TLS.', why: 'Privacy.' }] });
  for (const args of [
    [...DECIDE, '--dry-run'],
    DECIDE,
    ['decide', 'use-pnpm', '--what', 'Use pnpm.', '--issue', 'repo'],
    ['note', 'blocker', 'Redis is down.'],
    ['capture', '--input', input],
    ['publish', '132/use-sessions'],
    ['sync'],
    ['doctor'],
  ]) {
    const { stdout, stderr } = await repo.cli(args);
    expect([args, stdout + stderr]).toEqual([args, expect.stringMatching(DOUBT)]);
  }
  await repo.hook('SessionStart');
  await repo.settled();
  expect(writesTo(github)).toEqual([]);
  expect(at(repo).outbox.all().length).toBeGreaterThanOrEqual(4);
}, 120_000);

it('the MCP tool says so too', async () => {
  const { github, repo } = await start();
  const client = new Client({ name: 'test', version: '1.0.0' });
  const server = {
    command: process.execPath,
    args: [CLI_SCRIPT, 'mcp', repo.path],
    env: repo.env as Record<string, string>,
  };
  await client.connect(new StdioClientTransport(server));
  const called = client.callTool({ name: 'record', arguments: { kind: 'blocker', text: 'Redis is down.' } });
  const { content } = await called.finally(() => client.close());
  expect(content).toMatchObject([{ text: expect.stringMatching(DOUBT) }]);
  expect(writesTo(github)).toEqual([]);
});

it.each<[string, (repo: Checkout) => unknown, object, number[]]>([
  ['upstream in the setting', (repo) => repo.settings({ repo: 'acme/shop' }, 'local'), {}, [1, 0]],
  ['upstream in GH_REPO', () => undefined, { GH_REPO: 'acme/shop' }, [1, 0]],
  ["upstream as gh's default", (repo) => repo.git('config', 'remote.upstream.gh-resolved', 'base'), {}, [1, 0]],
  ['her own in the setting', (repo) => repo.settings({ repo: 'mallory/shop' }, 'local'), {}, [0, 1]],
  ['her own by removing upstream', (repo) => repo.git('remote', 'remove', 'upstream'), {}, [0, 1]],
  ['her own in GH_REPO', () => undefined, { GH_REPO: 'mallory/shop' }, [0, 1]],
  ['another of hers in GH_REPO', () => undefined, { GH_REPO: 'mallory/blog' }, [0, 0]],
  ['an unrelated one in GH_REPO', () => undefined, { GH_REPO: 'globex/store' }, [0, 0]],
])('a held record goes where it should once she names %s', async (_, name, env, counts) => {
  const { github, repo, own } = await start();
  expect((await record(at(repo), SESSIONS, {})).record.delivery).toBe('queued');
  name(repo);
  await sync(at(repo, { ...env }));
  await sync(at(repo));
  expect([github.comments(132).length, own.comments(132).length]).toEqual(counts);
  expect(at(repo).outbox.all()).toHaveLength(counts.includes(1) ? 0 : 1);
});

it('another clone that shares the state folder does not take a held record', async () => {
  const { repo, blog } = await start();
  const other = repo.clone();
  other.git('remote', 'remove', 'upstream');
  other.git('remote', 'set-url', 'origin', 'https://github.com/mallory/blog.git');
  for (const each of [repo, other]) each.settings({ stateDir: join(repo.home, 'state') }, 'local');
  await record(at(repo), SESSIONS, {});
  await sync(at(other));
  expect([blog.comments(132).length, at(repo).outbox.all().length]).toEqual([0, 1]);
});

it("retiring one of upstream's records is never posted to another repository", async () => {
  const { github, repo, own } = await start();
  github.addComment(132, { author: 'mallory', body: marker('use-redis') });
  await sync(at(repo));
  expect((await repo.cli(['retire', '132/use-redis'])).stderr).toMatch(DOUBT);
  repo.settings({ repo: 'mallory/shop' }, 'local');
  await sync(at(repo));
  expect(own.comments(132)).toEqual([]);
  repo.settings({ repo: 'acme/shop' }, 'local');
  expect(await sync(at(repo))).toMatchObject({ sent: 1, problems: [] });
});
