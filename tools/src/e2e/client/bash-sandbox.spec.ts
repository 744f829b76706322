// The real client with its real sandbox. Inside it the fake GitHub cannot be reached, and from a hook it can.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  answerQuestions,
  bash,
  bashSandboxFlags,
  canRunBashSandbox,
  CLI_SCRIPT,
  eventually,
  openSession,
} from '../../rig';
import type { Checkout, ModelRequest, SessionOptions, Turn } from '../../rig';
import { confirm, prepare, record } from './skill-reader';
import { DECISION, DECISION_COMMENT, useStage } from './stage';

const stage = useStage();

const HANDOFF = { summary: 'Login works.', next: ['Add the logout route.'] };
const RAW_ERROR = /EROFS|EACCES|ENOENT|ECONNREFUSED/;
const PLACES = ['the root', 'a subfolder', 'a worktree'] as const;

interface Start extends SessionOptions {
  repo: Checkout;
}

function startIn(place: (typeof PLACES)[number]): Start {
  const { repo } = stage;
  repo.write('src/login.ts', 'export {};\n');
  repo.commit('Add the login');
  if (place === 'a worktree') return { repo: repo.worktree('fix/132-logout') };
  return { repo, cwd: place === 'a subfolder' ? 'src' : '.' };
}

const cli = (words: string): Turn => bash(`node "${CLI_SCRIPT}" ${words}`);
const bodies = (): string[] => stage.github.comments(132).map(({ body }) => body);

/** One prompt, whose user lets commands run but not reach the network. Returns what the model got after each turn. */
async function run({ repo, ...options }: Start, prompt: string, turns: Turn[]) {
  stage.model.push(...turns);
  const session = openSession(repo, stage.model, {
    ...options,
    args: ['--permission-mode', 'default', ...bashSandboxFlags(stage.sandbox)],
    onPermission: (request) => {
      if (request.tool_name === 'AskUserQuestion') return answerQuestions(request, 'All issues');
      return request.tool_name === 'Bash' ? { behavior: 'allow' } : { behavior: 'deny', message: 'No.' };
    },
  });
  await session.send(prompt);
  await session.end();
  await stage.sandbox.settled();
  const requests = stage.model.requests.filter(({ kind }) => kind === 'main').slice(1);
  const results = requests.map(({ toolResult }) => toolResult);
  expect(results.join('\n')).not.toMatch(RAW_ERROR);
  return { requests, results, asked: session.permissionRequests.map(({ tool_name }) => tool_name) };
}

const outcomesIn = ({ text }: ModelRequest): unknown[] =>
  [...text.matchAll(/in place of the command's own:\n(.+)/g)].map(([, json = '']) => JSON.parse(json) as unknown);

/** On a busy machine the hook may run out of time, and then tells the model to make this call. */
const collect = cli('capture --prepare');

const published = (ref: string): object => ({
  ref,
  delivery: 'published',
  url: expect.stringContaining('/issues/132#issuecomment-'),
});

(canRunBashSandbox() ? describe : describe.skip)("in Claude Code's Bash sandbox", () => {
  it.each(PLACES)('the closer posts its records, updates memory and learns their links, from %s', async (place) => {
    const decisions = [{ ...DECISION, scope: 'cross-issue' }];
    const turns = [prepare, confirm, record({ decisions, handoff: HANDOFF }), prepare];

    const { requests, results, asked } = await run(startIn(place), '/issueops:session-closer', turns);

    expect(asked).toEqual(['AskUserQuestion']);
    expect(JSON.parse(results[0]!)).toMatchObject({ issue: { issue: 132 } });
    expect(results[2]).toMatch(/Not (posted|saved) yet, because of Claude Code's sandbox/);
    expect(outcomesIn(requests[3]!)).toMatchObject([
      { records: expect.arrayContaining([expect.objectContaining(published('132/use-sessions'))]) },
    ]);
    expect(bodies()).toEqual([expect.stringContaining(DECISION.what), expect.stringContaining(HANDOFF.summary)]);
    const memory = join(dirname(stage.repo.transcriptPath()), 'memory/MEMORY.md');
    expect(readFileSync(memory, 'utf8')).toContain(DECISION.what);
  });

  it.each(PLACES)('/issueops:recall answers from the cache, from %s', async (place) => {
    stage.github.addIssue({ number: 7, title: 'Logins', state: 'closed' });
    stage.github.addComment(7, { body: DECISION_COMMENT, author: 'alice' });
    await stage.repo.cli(['sync']);
    const follow =
      (command: string, words: string): Turn =>
      ({ text }) =>
        bash(`${new RegExp(`^node .*cli\\.js" ${command}`, 'm').exec(text)![0]} ${words}`);
    const turns = [follow('search', "'revoke login'"), follow('show', '7/use-sessions')];

    const { results, asked } = await run(startIn(place), '/issueops:recall how do we throw someone out?', turns);

    expect(asked).toEqual([]);
    expect(results[0]).toMatch(/^7\/use-sessions .*$/);
    expect(results[1]).toContain(DECISION.why);
    expect(results[1]).toContain('/issues/7#issuecomment-');
  });

  it.each(PLACES)('each record is posted exactly once beside a slow writer outside, from %s', async (place) => {
    const { repo, github } = stage;
    const start = startIn(place);
    let isPosting = false;
    github.onRequest = ({ method }) => {
      if (method !== 'POST' || isPosting) return undefined;
      isPosting = true;
      return { delay: 5000 };
    };
    const besideSlowWriter: Turn = async () => {
      repo.spawnCli(['decide', 'outside', '--what', 'Hash passwords with argon2.']);
      await eventually(() => expect(isPosting).toBe(true));
      return bash(`node "${CLI_SCRIPT}" decide inside --what "Expire carts after a week."`);
    };

    const { requests } = await run(start, 'Record that.', [besideSlowWriter, collect, collect]);

    expect(bodies()).toEqual([expect.stringContaining('argon2'), expect.stringContaining('Expire carts')]);
    expect(outcomesIn(requests[2]!)).toMatchObject([{ records: [published('132/inside')] }]);
  });

  it('reads answer from an index that is out of date and cannot be saved, with no complaint', async () => {
    const start = startIn('a subfolder');
    const afterChanges: Turn = async () => {
      await stage.repo.cli(['decide', 'use-cents', '--what', 'Store money in cents.', '--path', 'src/**']);
      stage.repo.write('.git/issueops/cache/revision', '\nchanged');
      stage.repo.write(
        'docs/adr/0001-kafka.md',
        '# 1. Use Kafka\n\n## Status\n\nAccepted\n\n## Decision\n\nUse Kafka.\n',
      );
      return bash(`node "${CLI_SCRIPT}" search money kafka`);
    };

    const { results } = await run(start, 'Look.', [afterChanges, ...['why login.ts', 'list', 'brief'].map(cli)]);

    expect(results[0]).toContain('Use Kafka');
    for (const result of results) expect(result).toContain('Store money in cents.');
    expect(results.join('\n')).not.toContain('write to');
  });

  it('`uninstall` sees that the session is open, though its process is hidden', async () => {
    const { results } = await run(startIn('the root'), 'Go.', [cli('uninstall --dry-run')]);

    expect(results[0]).toContain('Quit Claude Code');
  });

  it('a read leaves it to a later process to follow a renamed branch', async () => {
    stage.repo.git('switch', '--quiet', '--create', 'spike');
    const afterRename: Turn = async () => {
      await stage.repo.cli(['decide', 'use-cents', '--what', 'Store money in cents.']);
      stage.repo.git('branch', '--move', 'money');
      return bash(`node "${CLI_SCRIPT}" capture --prepare`);
    };

    const { results } = await run(startIn('a subfolder'), 'Go.', [afterRename]);

    expect(JSON.parse(results[0]!)).toMatchObject({ problem: expect.not.stringContaining('write to') });
  });

  it('a note is posted though the output is thrown away, with the temporary folder where the client puts it', async () => {
    const start = { ...startIn('a subfolder'), env: { CLAUDE_CODE_TMPDIR: undefined } };

    const { requests } = await run(start, 'Note that.', [cli('note task "Add logout." >/dev/null 2>&1'), collect]);

    expect(outcomesIn(requests[1]!)).toMatchObject([{ records: [published('132/add-logout')] }]);
    expect(bodies()).toEqual([expect.stringContaining('Add logout.')]);
  });

  it('the hook reports a taken slug and a failed post, and carries out the Discard that follows', async () => {
    stage.github.addComment(132, { author: 'alice', body: DECISION_COMMENT });
    stage.github.fail({ method: 'POST', fault: 503 });
    const decisions = [
      { slug: 'use-sessions', what: 'Use JWT.' },
      { slug: 'use-cents', what: 'Store money in cents.' },
    ];
    const turns = [cli(`capture --input '${JSON.stringify({ decisions })}'`), cli('capture --discard 132/use-cents')];

    const { requests } = await run(startIn('a subfolder'), 'Record that.', [...turns, collect]);

    expect(outcomesIn(requests[2]!)).toMatchObject([
      { records: [{ outcome: 'refused' }, { delivery: 'queued', message: expect.stringContaining('503') }] },
      { records: [{ ref: '132/use-cents', delivery: 'discarded' }] },
    ]);
    expect(bodies()).toEqual([DECISION_COMMENT]);
  });

  it('/issueops:setup approves and discards drafts from a subfolder', async () => {
    const start = startIn('a subfolder');
    stage.github.onRequest = ({ method }) => (method === 'POST' ? 503 : undefined);
    await stage.repo.cli(['decide', 'use-cents', '--what', 'Store money in cents.']);
    await stage.repo.cli(['capture', '--abort', '132/use-cents']);
    await stage.repo.cli(['decide', 'use-floats', '--what', 'Store weights as floats.']);
    await stage.repo.cli(['capture', '--abort', '132/use-floats']);
    stage.github.onRequest = () => undefined;
    const follow =
      (flag: string, ref: string): Turn =>
      ({ text }) =>
        bash(new RegExp(`^node .* capture ${flag} .*`, 'm').exec(text)![0].replace(/<id>.*<id>/, ref));
    const turns = [
      cli('setup --json'),
      cli('review'),
      follow('--input', 'use-cents'),
      follow('--discard', 'use-floats'),
    ];

    const { results, asked } = await run(start, '/issueops:setup', [...turns, collect]);

    expect(asked).toEqual([]);
    expect(results[1]).toContain('Store money in cents.');
    expect(bodies()).toEqual([expect.stringContaining('Store money in cents.')]);
    expect((await stage.repo.cli(['review'])).stdout).not.toContain('floats');
  });

  it("a record for another repository is not posted to the session's own", async () => {
    const decide = bash(`GH_REPO=acme/other node "${CLI_SCRIPT}" decide use-cents --what "Use cents." --issue 132`);

    const { requests } = await run(startIn('a subfolder'), 'Record that.', [decide, collect]);

    expect(outcomesIn(requests[1]!)).toEqual([{ error: expect.stringMatching(/^Nothing was recorded.*acme\/other/) }]);
    expect(bodies()).toEqual([]);
  });

  it("a path counts from the command's folder, not the session's", async () => {
    stage.repo.write('src/cart/total.ts', 'export {};\n');
    const decide = bash(`(cd cart; node "${CLI_SCRIPT}" decide use-cents --what "Use cents." --path ./total.ts)`);

    await run(startIn('a subfolder'), 'Record that.', [decide]);

    expect(bodies()).toEqual([expect.stringContaining('`src/cart/total.ts`')]);
  });

  it('a note from a script is posted when the session ends', async () => {
    stage.repo.write('src/remember.sh', `node "${CLI_SCRIPT}" note task "Add logout."\n`);

    await run(startIn('a subfolder'), 'Note that.', [bash('sh remember.sh')]);

    expect(bodies()).toEqual([expect.stringContaining('Add logout.')]);
  });

  it('a mistake in the input, and a command that cannot work there, each get one message', async () => {
    const commands = ['sync', 'extract --yes', 'publish --all', 'init --workflows none'];

    const { results } = await run(startIn('a subfolder'), 'Go.', [`capture --input '{"x":1}'`, ...commands].map(cli));

    expect(results[0]).toMatch(/^Exit code 2\n.*the input has mistakes/);
    for (const result of results.slice(1))
      expect(result).toMatch(/^Exit code 1\nissueops: Claude Code's sandbox [^\n]* in a terminal[^\n]*$/);
  });

  it("`check` passes over the sandbox's placeholder files, and `init --team` names the sandbox", async () => {
    const { results } = await run(
      startIn('the root'),
      'Go.',
      ['check', 'init --team --marketplace acme/tools'].map(cli),
    );

    expect(results[0]).toContain('no findings');
    expect(results[1]).toMatch(/^Exit code 1\n.*sandbox does not let this command write to .*settings\.json/);
  });

  it("the proxy's refusal names the sandbox and the setting", async () => {
    // The same fake, by an address that is not exempt from the proxy.
    const env = { GITHUB_API_URL: stage.github.url.replace('127.0.0.1', '0.0.0.0') };

    const { results, asked } = await run({ ...startIn('the root'), env }, 'Go.', [cli('sync')]);

    expect(asked).toContain('SandboxNetworkAccess');
    expect(results[0]).toMatch(/^Exit code 1\n[^]*sandbox\.network\.allowedDomains/);
  });

  it.each([
    ['a subfolder', /^Exit code 1\nissueops: Nothing was recorded, and no hook/],
    ['the root', /queued for GitHub[^]*Not posted, and no hook/],
  ] as const)('with no plugin, a write from %s says that no hook will finish it', async (place, message) => {
    const start = { ...startIn(place), pluginDir: null };

    const { results } = await run(start, 'Record that.', [cli('decide use-cents --what "Store money in cents."')]);

    expect(results[0]).toMatch(message);
    expect(bodies()).toEqual([]);
  });
});
