import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { updateIndexes } from '@issueops/record-log';
import { derivedId, type Entry } from '@issueops/records';
import { type Answerer, createSandbox, type RepoOptions, startModel } from '@issueops/rig';
import { findProject, openWorkspace, type Workspace } from '@issueops/workspace';
import { searchDeeply } from './deep';
import { searchEverywhere } from './everywhere';
import { recordsAbout, searchRecords } from './search';

const sandbox = createSandbox();
afterAll(() => sandbox.dispose());

const OLD = '2020-01-01T00:00:00Z';
const entry = (slug: string, fields: object): Entry =>
  ({
    ...{ id: derivedId(slug), slug, issue: 1, author: 'alice', createdAt: new Date().toISOString(), url: null },
    ...{ scope: 'issue', category: 'general', tags: [], paths: [], links: [], delivery: 'local', ...fields },
  }) as unknown as Entry;
const decision = (slug: string, what: string, fields = {}): Entry =>
  entry(slug, { kind: 'decision', what, why: 'Not recorded.', alternatives: [], consequences: '', ...fields });
const note = (slug: string, text: string, fields = {}): Entry => entry(slug, { kind: 'observation', text, ...fields });
const target = (slug: string): object => ({ id: derivedId(slug), ref: `1/${slug}` });
const replacing = (slug: string): object => ({ links: [{ relation: 'supersedes', ...target(slug) }] });
const retiring = (slug: string): Entry =>
  entry(`end-${slug}`, { kind: 'amendment', target: target(slug), status: 'archived', reason: '' });

async function add(workspace: Workspace, entries: Entry[]): Promise<Workspace> {
  for (const each of entries) workspace.outbox.save({ entry: each });
  updateIndexes(workspace);
  return workspace;
}
function logOf(entries: Entry[], options?: RepoOptions): Promise<Workspace> {
  const { path, env } = sandbox.repo(options);
  return add(openWorkspace(findProject(path, env)!), entries);
}
const slugs = (workspace: Workspace, query: string): string[] =>
  searchRecords(workspace, query).map(({ record }) => record.slug);
const fileOf = ({ state, cache }: Workspace, part: string): string =>
  join(state.path, cache.folder, `search-6.${part}`);

describe('search', () => {
  it('finds other forms of a word, parts of identifiers, and short words inside unspaced sentences', async () => {
    const workspace = await logOf([
      decision('one', 'Revoking happens in parseHTTPHeader and max_retry_count at the café, on GitHub.'),
      decision('two', 'ログインの認証はサーバーで行い、鍵を守る。'),
      decision('three', '세션은 서버에 저장한다.'),
    ]);
    for (const query of ['revoked', 'http', 'HEADERS', 'maxRetryCount', 'retries', 'cafe', 'github', 'ＨＴＴＰ'])
      expect([query, slugs(workspace, query)]).toEqual([query, ['one']]);
    for (const query of ['認証', '鍵', 'ｻｰﾊﾞｰ']) expect(slugs(workspace, query)).toEqual(['two']);
    expect(slugs(workspace, '세션을')).toEqual(['three']);
    for (const query of ['the and at', 'recorded', '(*', 'constructor']) expect(slugs(workspace, query)).toEqual([]);
  });

  it('fades old notes but not old decisions, hides drafts and puts a retired record after its equal', async () => {
    const workspace = await logOf([
      note('stale', 'Redis is slow.', { createdAt: OLD }),
      note('fresh', 'Redis is slow on staging.'),
      decision('ancient', 'Redis stays.', { createdAt: OLD }),
      decision('gone', 'Redis stays.'),
      retiring('gone'),
      decision('maybe', 'Redis goes.', { delivery: 'draft' }),
    ]);
    const found = slugs(workspace, 'redis');
    expect(found.filter((slug) => slug !== 'gone')).toEqual(['ancient', 'fresh', 'stale']);
    expect(found.indexOf('gone')).toBeGreaterThan(0);
  });

  it('leads from a superseded record to the one in force, once, and tells how much matched', async () => {
    const workspace = await logOf([decision('first', 'Use JWT.', { createdAt: OLD })]);
    await add(workspace, [
      decision('second', 'Use short JWT.', { createdAt: '2021-01-01T00:00:00Z', ...replacing('first') }),
      decision('third', 'Use sessions.', replacing('second')),
    ]);
    expect(searchRecords(workspace, 'short')).toMatchObject([{ via: '1/second' }]);
    expect(searchRecords(workspace, 'jwt')).toMatchObject([
      { record: { slug: 'third' }, via: expect.stringMatching(/first|second/), coverage: 1 },
    ]);
    const [partial] = searchRecords(workspace, 'sessions kubernetes');
    expect(partial?.matched).toBe(1);
    expect(partial?.coverage).toBeLessThan(0.5);
  });

  it('finds both records when a comment was copied to another issue, id and all', async () => {
    const copied = { id: 'copied', paths: ['src'] };
    const workspace = await logOf([
      decision('one', 'Use Redis.', { ...copied, createdAt: OLD }),
      decision('two', 'Drop Redis.', { ...copied, issue: 2 }),
    ]);
    expect(slugs(workspace, 'redis').sort()).toEqual(['one', 'two']);
    expect(recordsAbout(workspace, 'src').map(({ slug }) => slug)).toEqual(['two', 'one']);
    expect(searchEverywhere({}, workspace, 'redis', { limit: 10, onProblem: () => {} })).toHaveLength(2);
  });

  it('reads the first 64 terms and 10,000 characters of a query', async () => {
    const workspace = await logOf([decision('one', 'Use Redis.')]);
    const after = (terms: number): string => `${Array.from({ length: terms }, (_, at) => `w${at}`).join(' ')} redis`;
    const queries = [after(63), after(64), 'redis'.padStart(10_000), 'redis'.padStart(10_005)];
    expect(queries.map((query) => slugs(workspace, query).length)).toEqual([1, 0, 1, 0]);
  });

  it('leaves the large file alone for a small change, and catches up with a change that was not indexed', async () => {
    const workspace = await logOf([decision('one', 'Use Redis.')]);
    const before = statSync(fileOf(workspace, 'base')).ino;
    await add(workspace, [decision('one', 'Use Valkey.')]);
    workspace.outbox.save({ entry: note('two', 'Valkey needs memory.') });
    expect(slugs(workspace, 'valkey').sort()).toEqual(['one', 'two']);
    expect(slugs(workspace, 'redis')).toEqual([]);
    expect(statSync(fileOf(workspace, 'base')).ino).toBe(before);
  });

  it('gives the same answer however its files are damaged', async () => {
    const workspace = await logOf([decision('one', 'Use Redis.'), note('two', 'Redis needs much memory.')]);
    const harms = fc.tuple(fc.constantFrom('base', 'recent'), fc.constantFrom('cut', 'zero', 'flip', 'lose'), fc.nat());
    const survives = fc.property(harms, ([part, harm, place]) => {
      // A change since the base was built, so that both files are there.
      rmSync(fileOf(workspace, 'base'));
      updateIndexes(workspace);
      workspace.outbox.save({ entry: note('other', 'Unrelated.', { issue: 2 }) });
      updateIndexes(workspace);
      const file = fileOf(workspace, part);
      const bytes = readFileSync(file);
      const at = place % bytes.length;
      if (harm === 'flip') bytes[at]! ^= 0x55;
      if (harm === 'zero') bytes.fill(0, at, Math.min(bytes.length, at + 200));
      if (harm === 'lose') rmSync(file);
      else writeFileSync(file, harm === 'cut' ? bytes.subarray(0, at) : bytes);
      expect(slugs(workspace, 'redis')).toEqual(['one', 'two']);
    });
    fc.assert(survives, { seed: 1, numRuns: 150 });
  });

  it('covers other repositories, each once, and skips those that are gone', async () => {
    const env = { XDG_STATE_HOME: join(sandbox.root, 'state') };
    const clone = (name: string): Promise<Workspace> =>
      logOf([decision('one', 'Use Redis.')], { env, remote: `https://github.com/acme/${name}.git` });
    const [here, , , gone] = [await clone('shop'), await clone('till'), await clone('till'), await clone('gone')];
    rmSync(gone.checkout.root, { recursive: true });
    const problems: string[] = [];
    const hits = searchEverywhere(here.env, here, 'redis', { limit: 10, onProblem: (text) => problems.push(text) });
    expect([hits.map(({ repository }) => repository), problems]).toEqual([['acme/shop', 'acme/till'], []]);
  });

  it('shows a record as retired if any clone knows that it is', async () => {
    const env = { XDG_STATE_HOME: join(sandbox.root, 'retired') };
    const behind = await logOf([decision('one', 'Use Redis.')], { env });
    await logOf([decision('one', 'Use Redis.', { createdAt: OLD }), retiring('one')], { env });
    const hits = searchEverywhere(behind.env, behind, 'redis', { limit: 10, onProblem: () => {} });
    expect(hits).toMatchObject([{ record: { status: 'archived' } }]);
  });
});

test('why lists what covers a path, then what names it, then the sessions that touched it', async () => {
  const lists = { done: [], next: [], deadEnds: [], commits: [], checks: [], decisions: [] };
  const files = ['src/auth/login.ts'];
  const workspace = await logOf([
    entry('session', { kind: 'handoff', summary: 'Worked.', ...lists, files, branch: null, automatic: false }),
    decision('names', 'Keep src/auth/login.ts short.'),
    note('applies', 'It is slow.', { paths: files }),
    decision('covers', 'Use sessions.', { paths: ['src/*/*.ts'] }),
    decision('elsewhere', 'Keep admin/login.ts and login.tsx long.', { paths: ['src/authors'] }),
    decision('ended', 'Use JWT.', { paths: files }),
    retiring('ended'),
  ]);
  for (const path of ['src/auth/login.ts', './src/auth/', join(workspace.cwd, 'src/auth/login.ts')])
    expect(recordsAbout(workspace, path).map(({ slug }) => slug)).toEqual(['covers', 'applies', 'names', 'session']);
  expect(() => recordsAbout(workspace, '../other')).toThrow('outside this repository');
});

describe('deep search', () => {
  const secret = 'ghp_' + 'a1B2'.repeat(9);
  async function ask(answer: Answerer, settings = {}): Promise<{ found: string[]; problem?: string; sent: string[] }> {
    const model = await startModel({ answer });
    try {
      const entries = [decision('one', 'Revoke sessions.'), decision('two', 'Sessions expire after logout.')];
      const workspace = await logOf(entries, { env: model.env });
      Object.assign(workspace.settings, settings);
      const { hits, problem } = await searchDeeply(workspace, `無効化 logout ${secret}`, {
        limit: 5,
        find: (query, limit) => searchRecords(workspace, query, { limit }),
      });
      return { found: hits.map(({ record }) => record.slug), problem, sent: model.requests.map(({ text }) => text) };
    } finally {
      await model.close();
    }
  }

  it("searches by the model's keywords, follows its order and sends it no secret", async () => {
    const { found, problem, sent } = await ask(() => ({
      value: { keywords: ['revoke', 'session'], order: [2, 9, 2] },
    }));
    expect([found, problem, sent.length]).toEqual([['two', 'one'], undefined, 2]);
    expect(sent.join()).not.toContain(secret);
  });

  it.each([
    ['the wrong shape', {}, 1],
    ['extract.maxCost', { 'extract.maxCost': 0.000001 }, 0],
    ['"offline"', { 'extract.backend': 'offline' }, 0],
  ])('gives the plain results and names the cause: %s', async (cause, settings, requests) => {
    const { found, problem, sent } = await ask(() => ({ value: {} }), settings);
    expect([found, sent.length]).toEqual([['two'], requests]);
    expect(problem).toContain(cause);
  });
});
