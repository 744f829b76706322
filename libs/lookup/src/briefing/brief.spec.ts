import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { show, sync } from '@issueops/record-log';
import { decide, listed, refs } from '@issueops/record-log/testing';
import { type Checkout, eventually } from '@issueops/rig';
import { at, closeScenes, marker, startScene } from '@issueops/scene';
import { UsageError } from '@issueops/workspace';
import { brief } from './brief';

afterEach(closeScenes);

describe('trust', () => {
  it('finds a private member by one permission lookup', async () => {
    const { github, repo } = await startScene();
    github.addUser({ login: 'carol', permission: 'write', association: 'NONE' });
    github.addComment(132, { author: 'carol', body: marker('use-redis') });
    expect([await refs(repo), await refs(repo)]).toEqual([['132/use-redis'], ['132/use-redis']]);
    expect(github.requests.filter(({ path }) => path.endsWith('/permission'))).toHaveLength(1);
  });

  it("says that the CI bot's decision is posted but does not count, until it is trusted", async () => {
    const { github, repo } = await startScene();
    const ci = repo.clone({ env: github.env('github-actions[bot]') });
    const expected = { record: { delivery: 'published' }, message: expect.stringContaining('trust.authors') };
    expect([await decide(ci), await decide(ci)]).toMatchObject([expected, expected]);
    expect(github.comments()).toHaveLength(1);
    expect(await refs(repo)).toEqual([]);
    repo.settings({ trust: { authors: ['github-actions[bot]'] } });
    expect(await refs(repo)).toEqual(['132/use-sessions']);
  });
});

describe('comments', () => {
  it('hold no record inside a fence, quote or HTML comment, and CRLF changes nothing', async () => {
    const { github, repo } = await startScene();
    const inert = marker('inert');
    const wrapped = [`~~~\n${inert}\n~~~`, `\`\`\`\`\n\`\`\`\n${inert}\n\`\`\`\``, `\`\`\`\n${inert}`];
    for (const body of [...wrapped, inert.replace(/^/gm, '> '), `<!--\n${inert}\n-->`]) github.addComment(132, body);
    const why = 'See:\n\n```js\nrevoke();\n```';
    github.addComment(132, marker('real', 'Do it.', why).replaceAll('\n', '\r\n'));
    expect(await listed(repo)).toMatchObject([{ slug: 'real', why }]);
  });

  it.each([
    ['list', (repo: Checkout) => listed(repo)],
    ['sync', (repo: Checkout) => sync(at(repo)).then(() => listed(repo, { all: true }))],
  ])('that are edited, hidden or deleted change what %s finds', async (_, read) => {
    const { github, repo } = await startScene();
    const [edited, hidden, deleted] = ['edited', 'hidden', 'deleted'].map((slug) =>
      github.addComment(132, marker(slug)),
    );
    expect(await read(repo)).toHaveLength(3);
    github.editComment(edited!.id, marker('edited', 'Corrected.'));
    github.editComment(hidden!.id, { minimized: true });
    github.deleteComment(deleted!.id);
    expect(await read(repo)).toMatchObject([{ what: 'Corrected.' }]);
  });

  it('are read past the hundredth, and not downloaded twice', async () => {
    const { github, repo } = await startScene();
    for (let count = 0; count < 199; count++) github.addComment(132, 'Talk.');
    github.addComment(132, marker('late'));
    expect(await refs(repo)).toEqual(['132/late']);
    github.addComment(132, marker('later'));
    await refs(repo);
    github.requests.length = 0;
    expect(await refs(repo)).toEqual(['132/late', '132/later']);
    const statuses = github.requests.filter(({ path }) => path.includes('/132')).map(({ status }) => status);
    expect(statuses).toEqual([304, 304, 304, 304]);
  });
});

describe('superseding', () => {
  it('one of two decisions about a file changes only that one', async () => {
    const { repo } = await startScene();
    const paths = ['src/auth.ts'];
    for (const slug of ['use-jwt', 'use-tls']) await decide(repo, { slug, paths });
    await decide(repo, { paths, supersedes: ['use-jwt'] });
    expect(await refs(repo.clone())).toEqual(['132/use-sessions', '132/use-tls']);
  });

  it('a slug that two other issues hold is wrong usage', async () => {
    const { github, repo } = await startScene();
    for (const number of [120, github.addIssue().number]) github.addComment(number, marker('twice'));
    await expect(show(at(repo), 'twice')).rejects.toThrow(UsageError);
  });
});

describe('a briefing', () => {
  it.each([1, 100])('sends all its requests before any is answered, on %i comments', async (comments) => {
    const { github, repo } = await startScene();
    for (let more = 1; more < comments; more++) github.addComment(132, 'Agreed.');
    github.addComment(132, marker('use-redis'));
    github.onRequest = async () => void (await eventually(() => github.requests.length >= 6));
    expect(await brief(at(repo), {})).toMatchObject({ caveat: null, records: [{ slug: 'use-redis' }] });
    expect(github.requests).toHaveLength(6);
  });

  it('never takes a failure for an empty issue', async () => {
    const { github, repo } = await startScene();
    github.addComment(132, marker('use-redis'));
    github.fail({ fault: 503 });
    expect((await brief(at(repo), {})).caveat).toMatch(/does not mean it has none.*503/);
    github.heal();
    await brief(at(repo), {});
    github.fail({ fault: 503 });
    expect(await brief(at(repo), {})).toMatchObject({
      caveat: expect.stringContaining('from the cache'),
      records: [{ slug: 'use-redis' }],
    });
  });

  it("holds a repository's decision that `list` saw first", async () => {
    const { github, repo } = await startScene();
    const state = github.addIssue({ labels: ['issueops:state'] });
    await brief(at(repo), {});
    github.addComment(state.number, marker('use-pnpm'));
    await listed(repo, { issue: 'repo' });
    expect((await brief(at(repo), {})).shared.others).toMatchObject([{ ref: 'repo/use-pnpm' }]);
  });
});

describe('the first sync', () => {
  it('reads the newest 1,000 comments even if it is interrupted, and --all the rest', async () => {
    const { github, repo } = await startScene();
    github.addComment(120, marker('oldest'));
    const createdAt = '2024-01-01T00:00:00Z';
    github.editComment(github.comments()[0]!.id, { createdAt, updatedAt: createdAt });
    for (let count = 0; count < 1000; count++) {
      github.addComment(count ? github.addIssue({ createdAt }).number : 132, {
        body: count ? 'Talk.' : marker('old'),
        createdAt,
      });
    }
    github.onRequest = ({ query }) => (query.after ? 502 : undefined);
    expect((await sync(at(repo))).problems).toHaveLength(1);
    github.onRequest = undefined;
    expect((await sync(at(repo))).fetched?.complete).toBe(false);
    expect(await refs(repo, { all: true })).toEqual(['132/old']);
    expect((await sync(at(repo), { all: true })).fetched?.complete).toBe(true);
    expect(await refs(repo, { all: true })).toEqual(['120/oldest', '132/old']);
  });
});

describe('damage', () => {
  const cacheOf = (repo: Checkout) => join(at(repo).state.path, at(repo).cache.folder);

  it.each([
    ['damaged', (path: string) => writeFileSync(path, '{"vers')],
    ['deleted', (path: string) => rmSync(path)],
  ])('to the cache is fixed by one sync, though the cursor outlives the %s files', async (_, harm) => {
    const { github, repo } = await startScene();
    const createdAt = '2024-01-01T00:00:00Z';
    for (let count = 0; count < 35; count++) {
      github.addComment(github.addIssue().number, { body: marker('old'), createdAt });
    }
    expect((await sync(at(repo))).records).toBe(35);
    const folder = join(cacheOf(repo), 'issues');
    for (const name of readdirSync(folder)) harm(join(folder, name));
    expect(await sync(at(repo))).toMatchObject({ records: 35, problems: [] });
  });

  it.each(['facts', 'cursor', 'issues/132'])('to the cached %s loses nothing', async (name) => {
    const { repo } = await startScene();
    await decide(repo);
    await decide(repo, {}, 'repo');
    await sync(at(repo));
    writeFileSync(join(cacheOf(repo), `${name}.json`), '\0\0');
    expect(await brief(at(repo), {})).toMatchObject({
      records: [{ issue: 132 }],
      shared: { records: [{ issue: 'repo' }] },
    });
    expect(await sync(at(repo))).toMatchObject({ records: 2, problems: [] });
  });
});

it.each(['[Bug]: crash', 'Support <input> in forms'])('shows the title %j as GitHub does', async (title) => {
  const { github, repo } = await startScene();
  github.editIssue(132, { title: `${title}\u200B` });
  expect((await brief(at(repo), {})).issue?.details?.title).toBe(title);
});
