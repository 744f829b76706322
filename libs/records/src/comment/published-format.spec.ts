import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { amendment, decision, handoff, note, ORIGIN } from '../../fixtures/entries';
import { parseComment, type Entry } from '..';

// Comments like these are on people's issues for good. Never regenerate the files: a new format gets a new folder.
const V1: Record<string, Entry[]> = {
  decision: [
    decision('use-sessions', {
      what: 'Keep logins in server-side sessions.',
      why: 'Support (@bob) must be able to revoke a login at once:\n\n```sh\n# one user\nshop revoke <user>\n```',
      alternatives: ['JWT -> cannot be revoked before it expires'],
      consequences: 'Every request reads the session store.',
      scope: 'cross-issue',
      category: 'architecture',
      tags: ['auth'],
      paths: ['src/auth/**'],
      links: [{ relation: 'supersedes', id: 'id-use-jwt', ref: '120/use-jwt' }],
    }),
  ],
  handoff: [
    handoff('session-1', {
      sessionId: 's-1',
      summary: 'Moved logins to sessions.',
      branch: 'feat/132-auth',
      next: ['Expire idle sessions'],
      done: ['Session store'],
      deadEnds: ['Signed cookies outgrow 4 KB'],
      files: ['src/auth/store.ts'],
      commits: [{ sha: 'ab12cd3', subject: 'Add the session store' }],
      checks: [
        { command: 'npm test', passed: true },
        { command: 'npm run lint', passed: false },
      ],
      decisions: ['use-sessions'],
    }),
  ],
  'automatic-handoff': [handoff('session-2', { automatic: true, summary: 'Changed 1 file.', files: ['README.md'] })],
  notes: [
    note('ttl-in-seconds', { kind: 'learning', text: 'The store counts TTL in seconds.' }),
    note('thin-routes', { kind: 'pattern', text: 'Routes only parse and print.' }),
    note('slow-login', { kind: 'observation', text: 'A login takes 300 ms.' }),
    note('no-cookie-logs', { kind: 'directive', text: 'Never log a cookie.' }),
    note('no-staging', { kind: 'blocker', text: 'Staging has no Redis.' }),
    note('expire-idle', { kind: 'task', text: 'Expire idle sessions.', priority: 1 }),
    note('start-redis', { kind: 'fix', text: 'Start Redis first.', error: 'connect ECONNREFUSED' }),
  ],
  amendments: [
    amendment('no-staging', { status: 'resolved', reason: 'Redis is up.' }),
    amendment('slow-login', { status: 'archived' }),
    amendment('use-sessions', { links: [{ relation: 'depends_on', id: 'id-one-redis', ref: 'repo/one-redis' }] }),
  ],
};

it.each(Object.entries(V1))('a version 1 comment is still read: %s', (name, entries) => {
  const body = readFileSync(join(__dirname, '../../fixtures/v1', `${name}.md`), 'utf8');
  expect(parseComment(body, ORIGIN)).toEqual({ entries, prose: '' });
});

const V2: Record<string, Entry[]> = {
  notes: [
    note('staging-has-no-redis', { kind: 'blocker', text: 'Staging has no Redis.', recordedBy: 'claude' }),
    note('start-redis', { kind: 'fix', text: 'Start Redis first.', error: 'connect ECONNREFUSED', paths: ['src/**'] }),
  ],
  'automatic-comment': [
    handoff('session-1', {
      ...{ sessionId: 's-1', automatic: true, confirmed: false, writtenAt: '2026-03-02T08:00:00Z' },
      next: ['Expire idle sessions'],
    }),
    decision('use-sessions', { alternatives: ['JWT -> cannot be revoked'] }),
    note('no-cookie-logs', { kind: 'directive', text: 'Never log a cookie.', scope: 'cross-issue', confirmed: false }),
  ],
  forbid: [{ slug: 'use-date-fns', paths: ['src'], forbid: ['moment', 'new Date('] }],
  endings: [
    { kind: 'decision', slug: 'use-jwt', consequences: 'Not recorded.' },
    { kind: 'blocker', slug: 'no-key', text: 'No key.' },
    { ending: true, target: { id: '1111111111111111' }, by: { id: '2222222222222222', ref: '140/use-sessions' } },
    { ending: true, target: { id: '3333333333333333' }, status: 'resolved', reason: 'The key arrived.' },
  ],
};

it.each(Object.entries(V2))('a version 2 comment is still read: %s', (name, entries) => {
  const body = readFileSync(join(__dirname, '../../fixtures/v2', `${name}.md`), 'utf8');
  expect(parseComment(body, ORIGIN)).toMatchObject({ entries, prose: '' });
});
