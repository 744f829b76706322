import { rank } from '@issueops/recall';
import { derivedId, type Entry, type IssueKey, type MemoryRecord, refOf } from '@issueops/records';
import { createSandbox } from '@issueops/rig';
import { raiseVersion } from '@issueops/store';
import { findProject, openWorkspace, type Workspace } from '@issueops/workspace';
import fc from 'fast-check';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankIssue } from '../fetch/posts';
import { allRecords } from '../read/record-log';
import { sync } from '../sync';
import { issueRecords, neighboursIn, readLogIndex } from './log-index';
import { overviewIn } from './overview';
import { recallEntriesAt } from './recall-entries';
import { logVersion } from './saved-index';
import { searchIndex } from './search-index';
import { readIndex } from './update-index';

const sandbox = createSandbox();
afterAll(() => sandbox.dispose());

function newLog(): Workspace {
  const { path, env } = sandbox.repo();
  return openWorkspace(findProject(path, env)!);
}
const inHook = (log: Workspace): Workspace => ({ ...log, deadline: Date.now() + 1000 });

let clock = Date.parse('2026-01-01T00:00:00Z');
const decision = (issue: IssueKey | null, slug: string, fields: object = {}): Entry =>
  ({
    ...{ id: derivedId(String(issue), slug), slug, issue, author: 'alice', createdAt: new Date(++clock).toISOString() },
    ...{ scope: 'cross-issue', category: 'general', tags: [], paths: ['src'], links: [], delivery: 'local', url: null },
    ...{ kind: 'decision', what: `Use ${slug}.`, why: '', alternatives: [], consequences: '', ...fields },
  }) as Entry;

/** Saves them as one comment, written by a member. */
function publish({ cache }: Workspace, number: number, entries: Entry[]): void {
  const author = { login: 'alice', association: 'MEMBER' };
  const post = { id: 1, author, createdAt: '', prose: '', seenAt: Date.now(), unconfirmed: [] };
  const published = entries.map((entry): Entry => ({ ...entry, delivery: 'published' }));
  cache.saveIssue({ ...blankIssue(number, number), posts: [{ ...post, entries: published }] });
}
const many = (issue: number, length: number) => Array.from({ length }, (_, at) => decision(issue, `choice-${at}`));
const sharedRefs = (log: Workspace) => readLogIndex(log, (index) => overviewIn(index).shared.map(({ ref }) => ref));
const fileOf = (log: Workspace, name: string) => join(log.state.path, log.cache.folder, name);

const ISSUES = [1, 2, 3, 'repo', null] as const;

it('gives the same answers after any changes as an index that is built anew', () => {
  const name = fc.record({ issue: fc.constantFrom(...ISSUES), slug: fc.constantFrom('a', 'b') });
  const step = fc.record({
    name,
    does: fc.constantFrom('save', 'save', 'draft', 'publish', 'remove', 'drop', 'retire'),
    link: fc.option(fc.record({ relation: fc.constantFrom('supersedes', 'contradicts'), to: name })),
    isRead: fc.boolean(),
  });
  const byRef = (records: MemoryRecord[]) => records.toSorted((a, b) => (a.ref + a.id).localeCompare(b.ref + b.id));
  const statuses = (records: MemoryRecord[]) => byRef(records).map(({ ref, status }) => [ref, status]);
  const answers = (log: Workspace) => ({
    ...readLogIndex(log, (index) => ({
      ...overviewIn(index),
      disputed: byRef(overviewIn(index).disputed),
      entries: recallEntriesAt(index, 'src'),
      neighbours: ISSUES.map((issue) => byRef(neighboursIn(index, issue))),
    })),
    found: byRef(searchIndex(log, (index) => rank(index, 'use', 100, clock)).map(({ record }) => record)),
  });
  const log = newLog();
  const agrees = fc.property(fc.array(step, { minLength: 4, maxLength: 12 }), (steps) => {
    rmSync(log.state.path, { recursive: true, force: true });
    for (const [
      at,
      {
        name: { issue, slug },
        does,
        link,
        isRead,
      },
    ] of steps.entries()) {
      const targetOf = (to: { issue: IssueKey | null; slug: string }) => ({
        id: derivedId(String(to.issue), to.slug),
        ref: refOf(to),
      });
      const entry = decision(issue, slug, { links: link ? [{ relation: link.relation, ...targetOf(link.to) }] : [] });
      const retirement = { kind: 'amendment', target: targetOf(entry), status: 'archived', reason: '' };
      if (does === 'save') log.outbox.saveAll([entry]);
      if (does === 'draft') log.outbox.saveAll([{ ...entry, delivery: 'draft' }]);
      if (does === 'retire') log.outbox.saveAll([decision(issue, `end-${at}`, retirement)]);
      if (does === 'remove') log.outbox.remove(entry);
      if (does === 'publish' && typeof issue === 'number') publish(log, issue, [entry]);
      if (does === 'drop' && typeof issue === 'number') log.cache.dropIssue(issue);
      // Some runs get their base in the middle, with links in it.
      if (isRead) answers(log);
    }
    for (const issue of ISSUES)
      expect(statuses(issueRecords(log, issue))).toEqual(
        statuses(allRecords(log).filter((each) => each.issue === issue && each.delivery !== 'draft')),
      );
    const updated = answers(log);
    for (const file of ['log-3.base', 'search-6.base']) rmSync(fileOf(log, file));
    expect(updated).toEqual(answers(log));
  });
  fc.assert(agrees, { seed: 12, numRuns: 150 });
});

it('a fetch that brings nothing new leaves the version and the files alone', () => {
  const log = newLog();
  const entries = many(1, 2);
  publish(log, 1, entries);
  sharedRefs(log);
  const version = logVersion(log);
  log.cache.saveIssue({ ...log.cache.issue(1)!, etag: 'other', fetchedAt: new Date().toISOString() });
  publish(log, 1, entries);
  expect(logVersion(log)).toBe(version);
});

describe('in a hook, on a log too large to read there', () => {
  let log: Workspace;
  beforeEach(() => {
    log = newLog();
    for (let issue = 1; issue <= 4; issue++) publish(log, issue, many(issue, 800));
    expect(sharedRefs(log)).toHaveLength(60);
  });

  it('a change to one issue is indexed without the others', () => {
    const base = statSync(fileOf(log, 'log-3.base')).ino;
    publish(log, 5, [decision(5, 'newest')]);
    expect(sharedRefs(inHook(log))?.[0]).toBe('5/newest');
    log.cache.dropIssue(5);
    expect(sharedRefs(inHook(log))).not.toContain('5/newest');
    expect(statSync(fileOf(log, 'log-3.base')).ino).toBe(base);
  });

  it('a change of trust gives no answer until something with time has read the log', () => {
    log.cache.updateFacts(() => ({ viewer: 'bob' }));
    expect(sharedRefs(inHook(log))).toBeNull();
    sharedRefs(log);
    expect(sharedRefs(inHook(log))).toHaveLength(60);
  });
});

it('notices a change by an older release, which replaces the version file', () => {
  const log = newLog();
  publish(log, 1, many(1, 1));
  expect(sharedRefs(log)).toEqual(['1/choice-0']);
  rmSync(fileOf(log, 'issues/1.json'));
  writeFileSync(join(log.state.path, 'cache/revision'), '{"at":1,"by":0.5,"version":1}');
  log.outbox.saveAll([decision(2, 'later')]);
  expect(sharedRefs(log)).toEqual(['2/later']);
});

it('stays right when the version file fills up and starts again', () => {
  const log = newLog();
  publish(log, 1, many(1, 1));
  sharedRefs(log);
  log.cache.dropIssue(1);
  for (let change = 0; change < 4000; change++) raiseVersion(log.state);
  expect(statSync(join(log.state.path, 'cache/revision')).size).toBeLessThan(33 * 1024);
  expect(sharedRefs(log)).toEqual([]);
});

it('a sync finds a file that was changed by hand', async () => {
  const log = { ...newLog(), repository: null };
  log.outbox.saveAll([decision(1, 'one')]);
  sharedRefs(log);
  rmSync(join(log.state.path, 'outbox'), { recursive: true });
  await sync(log);
  expect(sharedRefs(log)).toEqual([]);
});

it('a sync brings back older records once the newest 60 have gone', async () => {
  const log = { ...newLog(), repository: null };
  publish(log, 1, many(1, 1));
  publish(log, 2, many(2, 60));
  sharedRefs(log);
  log.cache.dropIssue(2);
  expect(readLogIndex(log, overviewIn)).toMatchObject({ shared: [], sharedTotal: 1 });
  await sync(log);
  expect(sharedRefs(log)).toEqual(['1/choice-0']);
});

it('an update that fails is not run again, and its error reaches the caller', () => {
  const log = newLog();
  const build = jest.fn(() => {
    throw new Error('Out of memory.');
  });
  expect(() => readIndex(log, { name: 'failing', build }, () => undefined)).toThrow('Out of memory.');
  expect(build).toHaveBeenCalledTimes(1);
});

it('shows the entries of a write that was cut short', () => {
  const log = newLog();
  sharedRefs(log);
  const unwritable = decision(1, 'second', { what: 1n });
  expect(() => log.outbox.saveAll([decision(1, 'first'), unwritable])).toThrow();
  expect(sharedRefs(log)).toEqual(['1/first']);
});
