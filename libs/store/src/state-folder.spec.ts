import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cache } from './cache';
import { spentToday } from './daily-spend';
import { removeLeftovers } from './housekeeping';
import { LeftOffs } from './left-off';
import { logPath, writeLog } from './log';
import { Mining } from './mining';
import { takeNotices } from './notices';
import { Outbox, type Unsent } from './outbox';
import { readPins, savePin } from './pins';
import { Sessions } from './sessions';
import { type Json, StateFolder } from './state-folder';
import { readUnconfirmedUpdates } from './unconfirmed-updates';
import { changedSince, raiseVersion, readVersion } from './version';

const REPOSITORY = 'acme/shop';
const SESSION = '5e551011-0000-4000-8000-000000000001';
const QUEUED = 'outbox/132/id-use-argon.json';

let state: StateFolder;
beforeEach(() => {
  state = new StateFolder(mkdtempSync(join(tmpdir(), 'issueops-store-')));
  cpSync(join(__dirname, '../fixtures/v1'), state.path, { recursive: true });
});
afterEach(() => rmSync(state.path, { recursive: true }));

const put = (name: string, text: string): void => writeFileSync(join(state.path, name), text);
const slugs = (items: Unsent[]): string[] => items.map(({ entry }) => entry.slug).sort();

// People have these files on disk, so the fixtures never change.
describe('the files of version 1', () => {
  afterEach(() => expect([...state.problems]).toEqual([]));

  it('open as a session, pins and notices', () => {
    expect(new Sessions(state).get(SESSION)).toMatchObject({
      session_id: SESSION,
      issue_number: 132,
      briefing_done: true,
      pending_restore: true,
      compact_count: 2,
      last_processed_offset: 4096,
      captured_slugs: ['use-sessions'],
      snapshot: { files: ['src/logout.ts'] },
    });
    expect(readPins(state, 'Acme/Shop')).toEqual([{ repository: REPOSITORY, place: 'tidy', issue: 132 }]);
    expect([takeNotices(state), takeNotices(state)]).toEqual([['Records are still queued.'], []]);
  });

  it('open as unconfirmed updates, which expire after a day', () => {
    expect(readUnconfirmedUpdates(state, Date.parse('2026-03-02T20:00:00Z'))).toMatchObject([{ commentId: 1001 }]);
    expect(readUnconfirmedUpdates(state, Date.parse('2026-03-03T09:00:00Z'))).toEqual([]);
  });

  it('open as an outbox and drafts, for their own repository only', () => {
    const outbox = new Outbox(state, REPOSITORY);
    expect(slugs(outbox.all())).toEqual(['be-brief', 'session-1', 'use-argon']);
    expect(outbox.ofIssue(132)).toMatchObject([{ attempted: true, entry: { delivery: 'queued' } }]);
    expect(outbox.drafts()).toMatchObject([{ entry: { evidence: { quote: 'Use Redis.' } } }]);
    expect(new Outbox(state, 'acme/other').all()).toEqual([]);
    expect(new Outbox(state, 'acme/other').ofOtherRepositories()).toHaveLength(3);
  });

  it('open as what extraction remembers', () => {
    const mining = new Mining(state);
    mining.inspect();
    expect(mining.progress('/home/ana/session.jsonl')).toMatchObject({
      detectors: { offset: 4096 },
      models: { offset: 2048 },
      done: ['exchange-1'],
    });
    expect(mining.progress('/home/ana/sealed.jsonl').detectors?.seal).toMatchObject({ size: 4096 });
    expect(mining.pending()).toMatchObject([{ batchId: 'msgbatch_1', questionIds: ['chunk-1'] }]);
    expect(mining.savedJob('chunk-1', (job): job is Json => 'chunk' in job)).toMatchObject({
      chunk: { exchanges: [{ id: 'exchange-2' }] },
    });
    expect(mining.evidenceOf('id-use-redis')).toMatchObject({ quote: 'Use Redis.' });
    expect([...mining.editedIds()]).toEqual(['id-use-redis']);
  });

  it('open as what automatic capture keeps', () => {
    cpSync(join(__dirname, '../fixtures/capture'), state.path, { recursive: true });
    const unconfirmed = new Outbox(state, REPOSITORY).all().filter(({ entry }) => entry.confirmed === false);
    expect(slugs(unconfirmed)).toEqual(['no-token-logs', 'session-4465d0a9', 'use-sessions']);
    expect(new LeftOffs(state, '/home/ana/shop/.git').get('ana/fix-login')).toMatchObject({
      messages: ['And from now on no tokens in the logs please.'],
    });
    jest.useFakeTimers({ now: new Date(2026, 11, 25, 12) });
    const spent = spentToday(state);
    jest.useRealTimers();
    expect(spent).toBe(0.25);
  });

  it('open as a cache', () => {
    const cache = new Cache(state, REPOSITORY);
    expect(cache.issue(132)).toMatchObject({
      details: { title: 'Sign in' },
      posts: [{ entries: [{ slug: 'use-sessions' }] }],
    });
    expect(cache.facts()).toMatchObject({ viewer: 'ana', pullRequests: { tidy: { closes: [132] } } });
    expect(cache.cursor().since).toBe('2026-03-02T08:30:00.000Z');
    const version = readVersion(state);
    cache.dropIssue(132);
    expect(new Set(changedSince(state, version))).toEqual(new Set(['132']));
  });

  it('open with a BOM, and a session with a key missing or unknown', () => {
    const { failed_briefings, ...session } = new Sessions(state).get(SESSION)!;
    put(`${SESSION}.json`, `\uFEFF${JSON.stringify({ ...session, later: 1 })}\r\n`);
    expect(new Sessions(state).update(SESSION, () => ({}))).toMatchObject({ failed_briefings, later: 1 });
  });
});

describe('a damaged file', () => {
  it.each(['', '{"entry":', '\0\0\0', '[]', '{"version":1,"entry":{}}'])(
    'is set aside and reported, and the rest still read: %j',
    (text) => {
      put(QUEUED, text);
      expect(slugs(new Outbox(state, REPOSITORY).all())).toEqual(['be-brief', 'session-1']);
      expect(state.damagedFiles().map((path) => readFileSync(path, 'utf8'))).toEqual([text]);
      expect([...state.problems]).toEqual([expect.stringContaining(state.damagedFiles()[0]!)]);
    },
  );

  it.each(['{"posts":', '{"version":1,"number":132,"pages":[],"posts":[null]}', '{"version":2}'])(
    'of the cache counts as missing: %j',
    (text) => {
      put('cache/acme+shop/issues/132.json', text);
      expect(new Cache(state, REPOSITORY).issue(132)).toBeNull();
      expect([...state.problems, ...state.damagedFiles()]).toEqual([]);
    },
  );

  it('is not overwritten when it cannot be set aside', () => {
    put('damaged', '');
    put('clone/pins.json', '{"pins":');
    expect(() => savePin(state, { repository: null, place: 'main', issue: 1 })).toThrow(/pins\.json is damaged/);
    expect(state.text('clone/pins.json')).toBe('{"pins":');
  });
});

it('refuses to read or overwrite what a newer issueops wrote', () => {
  for (const name of [QUEUED, `${SESSION}.json`]) put(name, '{"version":2}');
  expect(() => new Outbox(state, REPOSITORY).all()).toThrow(/newer issueops\. Update/);
  expect(() => new Sessions(state).update(SESSION, () => ({}))).toThrow(/newer issueops\. Update/);
  expect([state.text(QUEUED), state.text(`${SESSION}.json`)]).toEqual(['{"version":2}', '{"version":2}']);
});

it('holds the cache in memory where it cannot write, but fails to save a record', () => {
  put('file', '');
  const unwritable = new StateFolder(join(state.path, 'file'));
  const cache = new Cache(unwritable, REPOSITORY);
  cache.saveIssue(new Cache(state, REPOSITORY).issue(132)!);
  expect(cache.issueNumbers()).toEqual([132]);
  cache.dropIssue(132);
  expect(cache.issue(132)).toBeNull();
  expect([...unwritable.problems]).toEqual([expect.stringMatching(/Cannot write.*stateDir/)]);
  expect(() => new Outbox(unwritable, REPOSITORY).save(new Outbox(state, REPOSITORY).all()[0]!)).toThrow(
    'Cannot write',
  );
});

it("refuses a path as a session id, and leaves others' JSON files alone", () => {
  put('theirs.json', '{"name":"theirs"}');
  expect(new Sessions(state).all()).toHaveLength(1);
  expect(state.text('theirs.json')).toBe('{"name":"theirs"}');
  expect(() => new Sessions(state).get('../config')).toThrow('not a Claude Code session id');
});

it('caps the log, which has a line for each message and no secrets', () => {
  const token = 'ghp_' + 'a1B2c3'.repeat(6);
  for (let at = 0; at < 300; at++) writeLog(state, 'test', `${at}\n${token} ${'word '.repeat(600)}`);
  const logs = readdirSync(state.path).filter((name) => name.includes('.log'));
  expect(logs).toHaveLength(2);
  for (const name of logs) expect(statSync(join(state.path, name)).size).toBeLessThan(132 * 1024);
  const text = readFileSync(logPath(state), 'utf8');
  expect(text.trimEnd().split('\n').at(-1)).toMatch(/^\S+ test "299\\n/);
  expect(text).not.toContain(token);
});

it('rewrites the ignore file that a full disk left empty', () => {
  put('.gitignore', '');
  raiseVersion(state);
  expect(state.text('.gitignore')).toBe('*\n');
});

it('removes a half-written cache once its writer must be dead', () => {
  const [old, fresh] = ['cache/acme+shop/search-1.base.41.tmp', 'cache/acme+shop/search-1.base.42.tmp'];
  for (const name of [old, fresh]) put(name, 'half');
  for (const name of [old, 'cache/revision']) utimesSync(join(state.path, name), 0, 0);
  removeLeftovers(state);
  expect([old, fresh, 'cache/revision'].map((name) => state.text(name) !== null)).toEqual([false, true, true]);
});

it("keeps an older release's index while that release may still be running", () => {
  const [old, recent] = ['cache/acme+shop/overview.json', 'cache/acme+shop/search-2.base'];
  for (const name of [old, recent]) put(name, '{}');
  utimesSync(join(state.path, old), 0, 0);
  removeLeftovers(state);
  expect([old, recent].map((name) => state.text(name) !== null)).toEqual([false, true]);
});
