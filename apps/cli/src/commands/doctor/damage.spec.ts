import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkCommand } from '@issueops/issue-lint';
import { brief, recallForTool, searchRecords } from '@issueops/lookup';
import { link, neighboursOf, readLogIndex, recallEntriesAt, record, sync, use } from '@issueops/record-log';
import { decide } from '@issueops/record-log/testing';
import { type Checkout, SESSION_ID, writeTranscript } from '@issueops/rig';
import { at, BRANCH, closeScenes, SESSIONS, startScene } from '@issueops/scene';
import { extract } from '@issueops/sessions';
import { leaveNotice, Mining, saveUnconfirmedUpdates, takeNotices } from '@issueops/store';
import { diagnose } from './diagnose';

const RULES = '.claude-issueops/issue-rules.yaml';
const DAMAGE: Record<string, (bytes: Buffer) => Buffer> = {
  truncated: (bytes) => bytes.subarray(0, bytes.length >> 1),
  garbled: (bytes) => Buffer.from(bytes.map((byte, at) => (at % 3 ? byte : byte ^ 0x95))),
};
const cases = (kinds: string[]): [string, string][] =>
  kinds.flatMap((kind) => Object.keys(DAMAGE).map((how): [string, string] => [kind, how]));

let repo: Checkout;
let state: string;
let sound: Awaited<ReturnType<typeof answers>>;

const notOk = async () => (await diagnose(repo.path, repo.env)).filter(({ status }) => status !== 'ok');

/** Uses every cache. */
async function answers() {
  const { records, shared } = await brief(at(repo), {});
  takeNotices(at(repo).state);
  return {
    briefed: [...records, ...shared.records].map(({ ref }) => ref),
    neighbours: neighboursOf(at(repo), 132).map(({ ref }) => ref),
    found: searchRecords(at(repo), 'logins').length,
    entries: readLogIndex(at(repo), (index) => recallEntriesAt(index, 'src/login.ts').length),
    verdict: await checkCommand(at(repo), 'gh issue create --title T --body B', repo.path, repo.env),
  };
}

/** Damages the first file whose name has this prefix. */
function damage(kind: string, how: string): { path: string; bytes: Buffer } {
  const files = readdirSync(state, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const path = files
    .map(({ parentPath, name }) => join(parentPath, name))
    .find((each) => each.startsWith(join(state, kind)))!;
  const bytes = DAMAGE[how]!(readFileSync(path));
  writeFileSync(path, bytes);
  return { path, bytes };
}

beforeAll(async () => {
  const scene = await startScene();
  repo = scene.repo;
  scene.github.labels.push('bug');
  state = at(repo).state.path;
  repo.write(RULES, 'version: 1\nrules:\n  - id: kind\n    require:\n      labels: { oneOf: [bug] }\n');
  await use(at(repo), 132);
  await decide(repo, { paths: ['src/login.ts'] });
  await decide(repo, { slug: 'use-utc', what: 'Store UTC.' }, 'repo');
  await decide(repo, { slug: 'use-jwt', what: 'Sign tokens.' }, 120);
  await link(at(repo), '132/use-sessions', 'contradicts', '120/use-jwt', {});
  repo.settings({ publish: 'never' });
  await record(at(repo), { ...SESSIONS, slug: 'use-argon', what: 'Hash with Argon2.' }, {});
  repo.settings({});
  const transcript = writeTranscript(repo.transcriptPath(), { cwd: repo.path, branch: BRANCH }, [
    { prompt: 'From now on, never use floats for money.' },
    { say: 'Understood.' },
  ]);
  await extract(at(repo), { paths: [transcript], backend: 'offline' });
  await sync(at(repo));
  // A change since the indexes were built gives each its second file.
  at(repo).outbox.saveAll(
    at(repo)
      .outbox.all()
      .map(({ entry }) => entry),
  );
  sound = await answers();
  at(repo).sessions.update(SESSION_ID, () => ({}));
  const mining = new Mining(at(repo).state);
  mining.save({ key: 'key', batchId: 'msgbatch_1', submittedAt: '2026-03-02T08:30:00Z', questionIds: ['job'] });
  mining.saveJob('job', { path: transcript, chunk: { id: 'job', context: [], exchanges: [] } });
  mining.keepEvidence('id', at(repo).outbox.drafts()[0]!.entry.evidence!);
  mining.markEdited('id');
  saveUnconfirmedUpdates(at(repo).state, [{ commentId: 1, entryId: 'id', bodyHash: 'hash', at: Date.now() }]);
  leaveNotice(at(repo).state, 'Records are still queued.');
  cpSync(state, `${state}.sound`, { recursive: true });
});
beforeEach(() => {
  rmSync(state, { recursive: true });
  cpSync(`${state}.sound`, state, { recursive: true });
});
afterAll(closeScenes);

it('with nothing damaged, every cache has an answer and doctor names only the pending batch', async () => {
  expect(sound).toMatchObject({ neighbours: ['120/use-jwt'], found: 1, entries: 1 });
  expect(JSON.stringify(sound.verdict)).toContain('bug');
  expect(await notOk()).toMatchObject([
    { check: 'batches', detail: expect.stringMatching(/msgbatch_1.*issueops extract/) },
  ]);
});

const MINING = ['transcripts', 'batches', 'jobs', 'evidence'].map((name) => `mining/${name}`);
it.each(cases([SESSION_ID, 'outbox', 'drafts', 'clone/pins', 'clone/updates', ...MINING]))(
  '%s, %s, is kept byte for byte, and doctor names it and the fix',
  async (kind, how) => {
    const { bytes } = damage(kind, how);
    const failed = (await notOk()).filter(({ status }) => status === 'failed');
    const [kept] = at(repo).state.damagedFiles();
    expect(readFileSync(kept!)).toEqual(bytes);
    expect(failed).toMatchObject([{ detail: expect.stringContaining(`${kept} was damaged and set aside. Fix it`) }]);
    expect((await answers()).briefed).toContain('132/use-sessions');
  },
);

const FETCHED = ['facts', 'cursor', 'issues/132'].map((name) => `cache/acme+shop/${name}`);
it.each(cases(FETCHED))('%s, %s, is named by doctor and rebuilt by sync', async (kind, how) => {
  const { path } = damage(kind, how);
  expect(() =>
    recallForTool(
      at(repo),
      { sessionId: SESSION_ID, agentId: null },
      { file: 'src/login.ts', edit: null, output: null },
    ),
  ).not.toThrow();
  expect(await notOk()).toContainEqual({
    check: 'state',
    status: 'warning',
    detail: `${path} is damaged. \`issueops sync\` rebuilds it.`,
  });
  expect((await sync(at(repo))).problems).toEqual([]);
  expect(await answers()).toEqual(sound);
  expect(await notOk()).toMatchObject([{ check: 'batches' }]);
});

const INDEX = ['search-6.base', 'search-6.recent', 'log-3.base', 'log-3.recent'].map(
  (name) => `cache/acme+shop/${name}`,
);
it.each(cases([...INDEX, 'cache/rules', 'notices']))(
  '%s, %s, is named by doctor and changes no answer',
  async (kind, how) => {
    const { path } = damage(kind, how);
    const warning = { check: 'state', status: 'warning', detail: `${path} is damaged. Delete it: it holds no record.` };
    expect(await notOk()).toContainEqual(warning);
    expect(await answers()).toEqual(sound);
    expect(await notOk()).not.toContainEqual(warning);
  },
);

// Every command writes the first anew, and what the other two hold does not matter.
it.each(cases(['cache/remotes', 'cache/revision', 'mining/edited']))('%s, %s, changes no answer', async (kind, how) => {
  damage(kind, how);
  expect(await answers()).toEqual(sound);
  expect(await notOk()).toMatchObject([{ check: 'batches' }]);
});

it('doctor gives the place of a mistake in the rules file', async () => {
  repo.write(RULES, 'version: 1\nrulez: []\n');
  expect(await notOk()).toContainEqual({
    check: 'rules',
    status: 'failed',
    detail: expect.stringContaining(`${RULES}:2:1`),
  });
});
