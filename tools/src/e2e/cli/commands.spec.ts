import { join } from 'node:path';
import { type Checkout, createSandbox, type FakeGitHub, type Sandbox, startGitHub, WORKSPACE_ROOT } from '../../rig';

const SESSIONS = { slug: 'use-sessions', what: 'Keep logins in sessions.', why: 'They can be revoked.' };
const DECIDE = ['decide', SESSIONS.slug, '--what', SESSIONS.what, '--why', SESSIONS.why];
const marker = (slug: string) =>
  `## Decision: ${slug}\n\n**What:** This.\n\n**Why:** So.\n\n**Alternatives considered:** None.\n\n**Consequences:** Few.`;

let github: FakeGitHub;
let sandbox: Sandbox;
let repo: Checkout;

beforeEach(async () => {
  github = await startGitHub();
  github.addIssue({ number: 120, title: 'Tokens' });
  github.addIssue({ number: 132, title: 'Login' });
  sandbox = createSandbox();
  repo = sandbox.repo({ branch: 'feat/132-auth', env: github.env() });
});
afterEach(() => Promise.all([github.close(), sandbox.dispose()]));

const COMMANDS = ['brief', 'use', 'decide', 'note', 'capture', 'list', 'show', 'retire', 'publish', 'sync', 'doctor'];

describe('the CLI', () => {
  it('has help with examples for every command, which use only flags that exist', async () => {
    const { stdout: overview } = await repo.cli(['--help']);
    for (const command of COMMANDS) {
      expect(overview).toMatch(new RegExp(`^  ${command} `, 'm'));
      const { code, stdout } = await repo.cli([command, '--help']);
      const [options = '', examples = ''] = stdout.split('Examples:');
      expect([code, examples]).toEqual([0, expect.stringContaining(`issueops ${command}`)]);
      for (const flag of examples.match(/--[a-z-]+/g) ?? []) expect(options).toContain(flag);
    }
  });

  it('says in text what each command did', async () => {
    github.addComment(132, marker('use-jwt'));
    const said = async (...args: string[]) => {
      const { code, stdout, stderr } = await repo.cli(args);
      expect({ args, code, stderr }).toEqual({ args, code: 0, stderr: '' });
      return stdout;
    };
    expect(await said('use', '#132')).toBe('Branch feat/132-auth is pinned to #132 (Login).\n');
    expect(await said(...DECIDE, '--alternative', 'JWT -> lasts', '--supersedes', 'use-jwt')).toMatch(
      /^Recorded 132\/use-sessions: https:\/\/github.com\/acme\/shop\/issues\/132#issuecomment-\d+\n$/,
    );
    expect(await said('note', 'task', 'Add logout.', '--priority', '1')).toContain('Recorded 132/add-logout');
    expect(await said('list')).toBe(
      '132/use-sessions  decision  Keep logins in sessions.\n132/add-logout    task      P1 Add logout.\n',
    );
    expect(await said('show', 'use-sessions')).toMatch(/Rejected:\n {2}- JWT -> lasts\n[^]*History:\n.*use-jwt/);
    expect(await said('retire', 'add-logout')).toBe('132/add-logout is resolved.\n');
    expect(await said('sync')).toBe('Sent 0 records, read 4 comments and changed 0 memory files. 3 records known.\n');
    expect(await said('brief', '--format', 'xml')).toContain(SESSIONS.why);
    expect(await said('doctor')).toMatch(/^(ok .*\n){13}$/);
    expect(await said('use', '--clear')).toBe('Branch feat/132-auth is unpinned.\n');
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
  });

  it('prints JSON for each command', async () => {
    const json = async (...args: string[]) => (await repo.cli([...args, '--json'])).json();
    const expected = { ...SESSIONS, ref: '132/use-sessions', status: 'active', delivery: 'published', author: 'alice' };
    expect(await json('list')).toEqual([]);
    expect(await json(...DECIDE, '--tag', 'auth', '--category', 'api')).toMatchObject({ ...expected, tags: ['auth'] });
    expect(await json(...DECIDE)).toMatchObject(expected);
    expect(await json('note', 'fix', 'Start Redis.', '--error', 'ECONNREFUSED')).toMatchObject({
      error: 'ECONNREFUSED',
    });
    expect(await json('list', '--kind', 'decision', '--category', 'api')).toMatchObject([expected]);
    expect(await json('show', '132/use-sessions')).toMatchObject({ ...expected, consequences: 'Not recorded.' });
    expect(await json('publish', 'use-sessions')).toMatchObject([expected]);
    expect(await json('retire', 'use-sessions', '--reason', 'Moot.')).toMatchObject({ retiredBecause: 'Moot.' });
    expect(await json('brief', '--offline')).toMatchObject({ issue: 132, briefing: expect.stringContaining('Login') });
    expect(await json('use', '120')).toMatchObject({ issue: 120, title: 'Tokens' });
    expect(await json('sync')).toMatchObject({ records: 2, problems: [] });
    expect(await json('doctor')).toContainEqual(expect.objectContaining({ check: 'github', status: 'ok' }));
  });

  it('takes text that starts with -V as text, and -V itself as asking for the version', async () => {
    const what = '-Verbose is the default.';
    expect((await repo.cli(['decide', 'be-verbose', '--what', what, '--json'])).json()).toMatchObject({ what });
    expect((await repo.cli(['-V'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });

  it('gives the cause of a failure and its fix once each', async () => {
    const env = { GH_TOKEN: undefined };
    await repo.cli(DECIDE, { env });
    const all = async (...args: string[]) => {
      const { stdout, stderr } = await repo.cli(args, { env });
      return stdout + stderr;
    };
    expect((await all('show', SESSIONS.slug)).match(/no token/g)).toHaveLength(1);
    expect((await all('retire', SESSIONS.slug)).match(/issueops sync/g)).toHaveLength(1);
  });

  it('says why a list covers every issue, and why a sync has nothing to do', async () => {
    const alone = sandbox.repo({ remote: null });
    await alone.cli([...DECIDE, '--issue', '7']);
    expect((await alone.cli(['list'])).stderr).toContain('every issue');
    expect((await alone.cli(['list', '--all'])).stderr).toBe('');
    expect((await alone.cli(['sync'])).stderr).toContain('no GitHub remote');
  });

  it('points to drafts that already wait when an extraction finds nothing new', async () => {
    const transcript = join(WORKSPACE_ROOT, 'tools/demo/last-week.jsonl');
    const extract = () => repo.cli(['extract', '--backend', 'offline', transcript]);
    await extract();
    expect((await extract()).stderr).toMatch(/0 new drafts.*\n2 drafts waiting.*issueops review/);
  });

  it('changes nothing but the cache on a dry run', async () => {
    await repo.cli(['decide', 'use-jwt', '--what', 'Use JWT.', '--scope', 'cross-issue']);
    await repo.cli(['note', 'task', 'Add logout.'], { env: { GH_TOKEN: undefined } });
    const files = async () =>
      (await repo.run('grep', ['-ra', '--exclude-dir=cache', '--exclude-dir=bin', '', sandbox.root])).stdout;
    const before = await files();
    expect(before).toContain('Add logout.');
    github.requests.length = 0;
    for (const args of [
      [...DECIDE, '--supersedes', 'use-jwt', '--scope', 'cross-issue'],
      ['note', 'directive', 'Log no ids.', '--issue', 'repo'],
      ['retire', 'use-jwt'],
      ['publish', 'add-logout', '--issue', '120'],
      ['use', '120'],
      ['sync'],
    ]) {
      expect(await repo.cli([...args, '--dry-run'])).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/would/i),
      });
    }
    expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
    expect(await files()).toBe(before);
  });

  it('exits 2 for wrong usage and 1 for a failure, with the cause on stderr alone', async () => {
    github.addComment(132, marker('use-sessions'));
    const pull = github.addPullRequest({ head: 'other' });
    const expectExit = async (code: number, cause: RegExp, args: string[], cwd?: string) =>
      expect(await repo.cli(args, { cwd })).toEqual({
        code,
        stdout: '',
        stderr: expect.stringMatching(cause),
        json: expect.any(Function),
      });
    await expectExit(2, /Did you mean list/, ['lsit']);
    await expectExit(2, /--what/, ['decide', 'x']);
    await expectExit(2, /such as use-redis/, ['decide', 'Use Redis', '--what', 'x']);
    await expectExit(2, /too long/, ['note', 'learning', 'word '.repeat(14_000)]);
    await expectExit(2, /Put quotes/, ['note', 'task', 'Add', 'logout']);
    await expectExit(2, /no file "notes.json"/, ['capture', '--input', 'notes.json']);
    await expectExit(2, /issue number/, ['list', '--issue', '0']);
    await expectExit(2, /pull request/, ['use', String(pull.number)]);
    await expectExit(2, /--all/, ['publish']);
    await expectExit(2, /git init/, ['list'], sandbox.home);
    await expectExit(1, /No record is called/, ['show', 'missing']);
    await expectExit(1, /--supersedes/, DECIDE);
    github.fail({ fault: 401 });
    expect(await repo.cli(['sync'])).toMatchObject({ code: 1, stderr: expect.stringContaining('expired') });
    expect(await repo.cli(['doctor'])).toMatchObject({ code: 1, stdout: expect.stringMatching(/failed +github/) });
    repo.write('.claude/settings.json', '{');
    await expectExit(2, /settings\.json/, ['list']);
  });
});
