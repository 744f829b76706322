import { record, retire } from '@issueops/record-log';
import { decide } from '@issueops/record-log/testing';
import type { Checkout } from '@issueops/rig';
import { at, closeScenes, startScene } from '@issueops/scene';
import { rmSync } from 'node:fs';
import { join } from 'node:path';

let repo: Checkout;
const ERROR = "Error: Cannot find module 'left-pad'";

beforeAll(async () => {
  ({ repo } = await startScene({ repo: { remote: null, branch: 'feat/7-tidy' } }));
  await decide(repo, { alternatives: ['Signed cookies -> too small', 'JWT -> cannot be revoked'] }, 120);
  await decide(repo, { slug: 'cents', what: 'Money is an integer.', tags: ['refund', 'price', 'discount'] }, 120);
  await decide(repo, { slug: 'cache', what: 'Cache carts in Redis.' }, 120);
  await retire(at(repo), '120/cache', { reason: 'It cost more than it saved.' });
  await decide(repo, { slug: 'by-mail', what: 'Send receipts by fax.' }, 120);
  await decide(repo, { slug: 'by-app', what: 'Show them in the account.', supersedes: ['120/by-mail'] }, 120);
  await record(at(repo), { kind: 'fix', text: 'Run npm ci.', error: ERROR }, { issue: 120 });
  for (const name of ['one', 'two', 'three', 'four']) {
    const [what, why] = [`Kafka topic ${name} is compacted. ${'Long. '.repeat(60)}`, 'Because. '.repeat(60)];
    await decide(repo, { slug: `kafka-${name}`, what, why, tags: ['partition', 'kafka'], alternatives: [why] }, 120);
  }
  await repo.hook('SessionStart');
  await repo.hook('UserPromptSubmit');
  await repo.settled();
});
afterAll(closeScenes);
beforeEach(() => rmSync(join(repo.path, '.git/issueops/cache/mentions'), { recursive: true, force: true }));

const told = async (prompt: string) => (await repo.hook('UserPromptSubmit', { prompt })).context;

it.each([
  ['Switch logins to JWT', /use-sessions.*They can be revoked.*Rejected: “JWT/],
  [
    `The kiosk, warehouse tablets and courier portal all talk to us differently. ${'Unify it. '.repeat(90)}Use jwt.`,
    /use-sessions/,
  ],
  ['/implement partial refunds and discounts', /120\/cents/],
  ['why did we drop Redis?', /120\/cache.*archived.*cost more than it saved/],
  ['Fax the receipts to the customer', /^- 120\/by-app/m],
  [`it fails again:\n\n  ${ERROR}\n    at load (/srv/app.js:3:9)`, /Run npm ci/],
])('prompt %# brings its record, once', async (prompt, expected) => {
  const context = await told(prompt);
  expect(context).toMatch(expected);
  expect([context.match(/^- /gm)?.length, await told(prompt)]).toEqual([1, '']);
});

it.each([
  'yes, commit and push',
  'Add a dark theme to the profile page',
  'Cache the avatars in Redis',
  'Open https://example.test/jwt/refund',
  '<task-notification>Switch logins to JWT</task-notification>',
])('%j brings nothing', async (prompt) => expect(await told(prompt)).toBe(''));

it('a prompt brings at most three records in 1,200 characters, and the next brings the rest', async () => {
  const [first, second] = [await told('Add a Kafka partition'), await told('Add a Kafka partition')];
  expect([first, second].map((context) => context.match(/^- /gm)?.length)).toEqual([3, 1]);
  expect(first.length).toBeLessThanOrEqual(1200);
});

it('a fix is not used up by a command that only reads code', async () => {
  const ran = async (command: string) =>
    (await repo.hook('PostToolUse', { tool_input: { command }, tool_response: { stdout: ERROR } })).context;
  expect([await ran('cd src && grep -rn left-pad . | head'), await ran('git log -3')]).toEqual(['', '']);
  expect(await ran('tail server.log')).toContain('Run npm ci');
});

it('a record comes again after a compaction', async () => {
  expect(await told('Switch logins to JWT')).toContain('use-sessions');
  await repo.hook('SessionStart', { source: 'compact' });
  expect(await told('Switch logins to JWT')).toContain('use-sessions');
});
