import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { publish, retire, show, use } from '@issueops/record-log';
import {
  CLI_SCRIPT,
  eventually,
  type Model,
  type ModelOptions,
  SESSION_ID,
  startModel,
  writeTranscript,
} from '@issueops/rig';
import { at, BRANCH, closeScenes, decide, listed, startScene, writesTo } from '@issueops/scene';
import { Mining } from '@issueops/store';
import { prepareCapture } from '../capture/prepare-capture';
import { extract, type Extracted, type ExtractOptions } from './extract';
import { approveDraft, editDraft, waitingDrafts } from './review';

const QUOTE = 'Money goes in integer cents, because floats drift.';
const TALK = [
  { prompt: 'How should we hold money?' },
  { say: 'Floats or cents.' },
  { prompt: QUOTE },
  { say: 'Understood.' },
];
const ASKED = [
  { prompt: 'Totals are off.' },
  { ask: 'How should money be represented?', answer: 'Integer cents', options: ['Integer cents', 'decimal.js'] },
];
const CENTS = {
  turn: 0,
  quote: QUOTE,
  kind: 'decision',
  statement: 'Store money as integer cents.',
  why: 'Floats drift.',
  slug: 'integer-cents',
};
const proposing = (...proposals: object[]) => ({ value: { proposals } });

const SCRIPT = '/usr/bin/script';
const models: Model[] = [];
afterEach(() => Promise.all([closeScenes(), ...models.splice(0).map((model) => model.close())]));

async function start(answer: ModelOptions['answer'] = () => proposing(CENTS)) {
  const model = await startModel({ answer });
  models.push(model);
  const scene = await startScene({ repo: { env: { ...model.env, ISSUEOPS_POLL_MS: '20' } } });
  const write = (
    steps: Parameters<typeof writeTranscript>[2],
    { id = SESSION_ID, ...session }: { id?: string; cwd?: string; branch?: string; append?: boolean } = {},
  ) =>
    writeTranscript(
      scene.repo.transcriptPath(id),
      { cwd: scene.repo.path, branch: BRANCH, sessionId: id, ...session },
      steps,
    );
  const extract = (options: ExtractOptions = {}) => extract(at(scene.repo), options);
  return { ...scene, model, write, extract };
}

describe('what is mined', () => {
  it("is this repository's transcripts, worktrees included, each draft under its own branch's issue", async () => {
    const { repo, sandbox, write, extract } = await start();
    const ask = (topic: string) => [
      { prompt: 'Go on.' },
      { ask: `Which ${topic} should we use?`, answer: `Hosted ${topic}`, options: [`Hosted ${topic}`, 'Our own'] },
    ];
    write(ask('queue'));
    write(ask('mailer'), { append: true, branch: 'main' });
    const worktree = repo.worktree('fix/120-tokens');
    writeTranscript(worktree.transcriptPath('b'), { cwd: worktree.path, branch: 'fix/120-tokens' }, ask('cache'));
    const foreign = write(ask('logger'), { id: 'c', cwd: sandbox.repo({ name: 'other' }).path });

    const issues = ({ drafts }: Extracted) => drafts.map(({ issue }) => String(issue)).sort();
    expect(issues(await extract({ backend: 'offline' }))).toEqual(['120', '132', 'null']);
    expect(issues(await extract({ backend: 'offline', paths: [foreign] }))).toEqual(['null']);
    expect(await listed(repo, { all: true })).toEqual([]);
  });

  it('goes on past a bad file, and names it', async () => {
    const { repo, write, extract } = await start();
    const paths = [repo.write('notes.jsonl', 'not a transcript\n'), 'missing.jsonl', write(ASKED)];
    const { drafts, problems } = await extract({ backend: 'offline', paths });
    expect(drafts).toHaveLength(1);
    expect(problems).toEqual([expect.stringContaining('missing.jsonl'), expect.stringContaining('notes.jsonl')]);
  });

  it('names the lines that it could not read, once, and mines them when they are mended', async () => {
    const { repo, write, extract } = await start();
    const path = write([{ prompt: 'Go on.' }, { prompt: 'Never use floats for money.' }, ...ASKED]);
    const whole = readFileSync(path, 'utf8');
    repo.write(path, whole.replace('floats', '"floats"'));
    const line = whole.split('\n').findIndex((text) => text.includes('floats')) + 1;
    expect(await repo.cli(['extract', '--backend', 'offline'])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining(`${path}: line ${line} is not valid JSON`),
    });
    expect((await extract({ backend: 'offline' })).warnings).toEqual([]);
    expect((await extract({ dryRun: true })).warnings).toHaveLength(1);
    repo.write(path, whole);
    expect((await extract({ backend: 'offline' })).drafts).toMatchObject([{ text: 'Never use floats for money.' }]);
  });

  it.each(['offline', 'api'] as const)('by %s is all of a file that a longer one has replaced', async (backend) => {
    const rule = 'From now on, never use floats for money.';
    const { write, extract } = await start(() => proposing({ ...CENTS, quote: rule }));
    write(TALK);
    await extract({ backend });
    write([{ prompt: rule }, ...TALK, ...TALK]);
    expect((await extract({ backend })).drafts).toMatchObject([{ evidence: { quote: rule } }]);
  });

  it('goes on past a decision that no comment could hold', async () => {
    const { write, extract } = await start();
    const fields = `**Why:** ${'word '.repeat(14_000)}\n\n**Alternatives considered:** None\n\n**Consequences:** None`;
    write([{ prompt: `## Decision: huge\n\n**What:** Say it all.\n\n${fields}` }, ...ASKED]);
    expect(await extract({ backend: 'offline' })).toMatchObject({
      drafts: [{ evidence: { quote: 'Integer cents' } }],
      problems: [expect.stringContaining('huge is too long')],
    });
    expect((await extract({ backend: 'offline' })).problems).toEqual([]);
  });

  it('goes on past a path that cannot be looked at', async () => {
    const { write, extract } = await start();
    const path = write(ASKED);
    expect(await extract({ backend: 'offline', paths: [`${path}/inside`, path] })).toMatchObject({
      drafts: [{ issue: 132 }],
      problems: [expect.stringContaining('inside')],
    });
  });

  it('is not a pipe, and the message says what to do', async () => {
    const { repo } = await start();
    const { stderr } = await repo.cli(['extract', '--backend', 'offline', '/dev/stdin']);
    expect(stderr).toContain('Save the transcript to a file');
  });

  it('leaves older turns for later when given a time', async () => {
    const { repo, write, extract } = await start();
    const path = write(ASKED);
    repo.write(path, readFileSync(path, 'utf8').replace(/"timestamp":"\d{4}/g, '"timestamp":"2020'));
    expect((await extract({ backend: 'offline', since: '2021-01-01T00:00:00.000Z' })).drafts).toEqual([]);
    expect((await extract({ backend: 'offline' })).drafts).toHaveLength(1);
  });

  it('does not go to the issue that its branch was pinned to years later', async () => {
    const { repo, write, extract } = await start();
    repo.git('checkout', '-q', '-B', 'main');
    await use(at(repo), 120);
    const path = write(ASKED, { branch: 'main' });
    repo.write(path, readFileSync(path, 'utf8').replace(/"timestamp":"\d{4}/g, '"timestamp":"2020'));
    expect((await extract({ backend: 'offline' })).drafts).toMatchObject([{ issue: null }]);
  });
});

describe('paying', () => {
  it('is only for what is new, and never for a fork', async () => {
    const { repo, model, write, extract } = await start();
    const path = write([{ prompt: 'An opening remark about aardvarks.' }, { say: 'Noted. '.repeat(800) }, ...TALK]);
    expect(await extract()).toMatchObject({
      backend: 'api',
      drafts: [{ ref: '132/integer-cents', delivery: 'draft', evidence: { quote: QUOTE, by: 'user' } }],
    });
    copyFileSync(path, repo.transcriptPath('fork'));
    expect(await extract()).toMatchObject({ drafts: [], usage: { dollars: 0 } });
    write([{ prompt: 'Now add the refund route.' }, { say: 'Done.' }], { append: true });
    await extract();
    expect(model.requests).toHaveLength(2);
    expect(model.requests[1]!.text).toContain('refund route');
    expect(model.requests[1]!.text).not.toContain('aardvarks');
  });

  it('is repeated for a chunk that failed, and not for one after it that succeeded', async () => {
    let refusing = true;
    const { model, write, extract } = await start(({ text }) =>
      refusing && text.includes('aardvark') ? { text: '', stopReason: 'refusal' } : proposing(CENTS),
    );
    const filler = Array.from({ length: 60 }, (_, n) => [
      { prompt: `Step ${n}.` },
      { say: `Step ${n} went well. `.repeat(80) },
    ]).flat();
    const path = write([{ prompt: 'About aardvarks.' }, { say: 'Yes.' }, ...filler, ...TALK]);
    expect(await extract()).toMatchObject({
      drafts: [{ slug: 'integer-cents' }],
      problems: [expect.stringContaining(path)],
    });
    refusing = false;
    const before = model.requests.length;
    expect((await extract()).problems).toEqual([]);
    expect(model.requests.slice(before).map(({ text }) => [text.includes('aardvark'), text.includes(QUOTE)])).toEqual([
      [true, false],
    ]);
  });

  it('leaves a chunk for the next run if nothing in its answer has the right shape', async () => {
    let proposal: object = { title: 'Use cents' };
    const { write, extract } = await start(() => proposing(proposal));
    write(TALK);
    expect((await extract()).problems).toEqual([expect.stringContaining('wrong shape')]);
    proposal = CENTS;
    expect((await extract()).drafts).toHaveLength(1);
  });

  it('is not repeated for what lies before a cursor that has no seal', async () => {
    const { repo, model, write, extract } = await start();
    const path = write(TALK);
    const offset = readFileSync(path).length;
    new Mining(at(repo).state).updateProgress(path, () => ({ models: { offset, context: offset } }));
    expect(await extract()).toMatchObject({ transcripts: 1, problems: [] });
    expect(model.requests).toEqual([]);
  });

  it('goes to smaller chunks when an answer is cut off', async () => {
    let asked = 0;
    const { write, extract } = await start(() =>
      asked++ ? proposing(CENTS) : { text: '{"proposals":[', stopReason: 'max_tokens' },
    );
    write(TALK);
    expect(await extract()).toMatchObject({ drafts: [{ slug: 'integer-cents' }], problems: [] });
    expect(asked).toBe(3);
  });

  it('waits for a yes, stops at the cap, and does not happen on a dry run', async () => {
    const { repo, model, write, extract } = await start();
    write(TALK);
    expect((await extract({ dryRun: true })).estimate).toMatchObject({
      requests: 1,
      model: 'claude-haiku-5-5',
      maxCost: 5,
    });
    await extract({ confirm: () => false });
    repo.settings({ extract: { maxCost: 0, model: 'claude-haiku-4-5' } }, 'user');
    expect((await extract()).problems).toEqual([expect.stringContaining('1 chunk left')]);
    expect(model.requests).toEqual([]);
    expect((await extract({ maxCost: 1 })).drafts).toHaveLength(1);
    expect(model.requests[0]!.body.model).toBe('claude-haiku-4-5');
  });

  it('happens once for a batch whose process was killed, though the transcript has grown since', async () => {
    const { repo, model, write, extract } = await start();
    write(TALK);
    model.batches.held = true;
    const running = repo.spawnCli(['extract', '--backend', 'batch']);
    await eventually(() => expect(model.batches.submitted).toHaveLength(1));
    running.kill('SIGKILL');
    await running.outcome;
    model.batches.held = false;
    write([{ prompt: 'Now add the refund route.' }, { say: 'Done.' }], { append: true });
    expect(await extract({ backend: 'batch' })).toMatchObject({ drafts: [{ slug: 'integer-cents' }], problems: [] });
    await extract({ backend: 'batch' });
    expect(model.batches.submitted.map(({ results }) => results.length)).toEqual([1, 1]);
  });
});

describe('a draft', () => {
  it('is not made of what a record already says in other words, nor of an invented quote', async () => {
    const { repo, model, write, extract } = await start(() =>
      proposing(CENTS, { ...CENTS, statement: 'Adopt Rust.', quote: 'We must rewrite it all in Rust.' }),
    );
    await decide(repo, { slug: 'cents', what: 'Use integer cents for money.' });
    write(TALK);
    expect(await extract()).toMatchObject({ drafts: [], duplicates: 1, dropped: 1 });
    expect(model.requests[0]!.text).toContain('132/cents');
  });

  it('reverses the record that it names only once it is approved, and keeps its evidence off GitHub', async () => {
    const { repo, github, write, extract } = await start(() => proposing({ ...CENTS, supersedes: '132/floats' }));
    await decide(repo, { slug: 'floats', what: 'Store money as floats.' });
    write(TALK);
    await extract();
    expect(await listed(repo)).toMatchObject([{ slug: 'floats' }]);
    await publish(at(repo), ['integer-cents'], {});
    expect(await listed(repo)).toMatchObject([{ slug: 'integer-cents' }]);
    expect(JSON.stringify(github.comments(132))).not.toContain(QUOTE);
    expect((await show(at(repo), 'integer-cents')).record.evidence?.quote).toBe(QUOTE);
  });

  it.each(['discarded', 'edited and published'])('does not come back once %s', async (fate) => {
    const { repo, write, extract } = await start();
    write(ASKED);
    const [draft] = (await extract({ backend: 'offline' })).drafts;
    if (fate === 'discarded') await retire(at(repo), draft!.ref, {});
    else await approveDraft(at(repo), editDraft(at(repo), draft!, { slug: 'pennies', what: 'Count pennies.' }));
    write(ASKED, { id: 'again' });
    expect(await extract({ backend: 'offline' })).toMatchObject({ drafts: [], duplicates: 1 });
  });

  it('that a person edited is neither reworded nor posted by a later run', async () => {
    const rule = 'From now on, never use floats for money.';
    const { repo, github, write, extract } = await start(() => proposing({ ...CENTS, quote: rule }));
    repo.settings({ publish: 'auto' }, 'local');
    write([{ prompt: rule }, { say: 'Understood.' }]);
    const [draft] = (await extract({ backend: 'offline' })).drafts;
    editDraft(at(repo), draft!, { text: 'Count pennies.' });
    await extract();
    expect(waitingDrafts(at(repo).outbox)).toMatchObject([{ text: 'Count pennies.' }]);
    expect(writesTo(github)).toEqual([]);
  });

  it('from a detector is not posted hands-free because a model added a tag to it', async () => {
    const rule = 'From now on, never use floats for money.';
    const { repo, github, write, extract } = await start(() =>
      proposing({ ...CENTS, kind: 'directive', statement: rule, why: '', tags: ['currency'] }),
    );
    repo.settings({ publish: 'auto' }, 'local');
    write([{ prompt: rule }, { say: 'Understood.' }]);
    await extract({ backend: 'offline' });
    await extract({ paths: [write(TALK, { id: 'later' })] });
    expect(waitingDrafts(at(repo).outbox)).toMatchObject([{ text: rule, tags: ['currency'] }]);
    expect(writesTo(github)).toEqual([]);
  });

  it('that is discarded while a model is being asked stays discarded', async () => {
    const rule = 'From now on, never use floats for money.';
    const other = { ...CENTS, statement: 'Round half to even.', slug: 'half-even' };
    const { repo, write, extract } = await start(({ text }) =>
      proposing(text.includes(rule) ? { ...CENTS, quote: rule } : other),
    );
    const paths = [write(TALK, { id: 'first' }), write([{ prompt: rule }, { say: 'Understood.' }])];
    const [draft] = (await extract({ backend: 'offline' })).drafts;
    const workspace = at(repo);
    // With room for one request at a time, the second answer comes after the first has been drafted.
    const onProgress = (done: number) => done === 2 && workspace.outbox.save({ entry: draft!, discarded: true });
    await extract({ paths, onProgress, maxCost: 0.012 });
    expect(waitingDrafts(workspace.outbox)).toMatchObject([{ slug: 'half-even' }]);
  });

  it('that a model retells takes no slug that a record has', async () => {
    const rule = 'From now on, never use floats for money.';
    const { repo, write, extract } = await start(() => proposing({ ...CENTS, quote: rule }));
    await decide(repo, { slug: 'integer-cents', what: 'Show prices without decimals.' });
    write([{ prompt: rule }, { say: 'Understood.' }]);
    await extract({ backend: 'offline' });
    await extract();
    expect(waitingDrafts(at(repo).outbox)).toMatchObject([{ slug: 'integer-cents-2' }]);
  });

  it("from a detector gives way to a model's telling of the same words", async () => {
    const rule = 'From now on, never use floats for money.';
    const { repo, write, extract } = await start(() => proposing({ ...CENTS, quote: rule }));
    write([{ prompt: rule }, { say: 'Understood.' }]);
    expect((await extract({ backend: 'offline' })).drafts).toMatchObject([{ kind: 'directive' }]);
    await extract();
    expect(waitingDrafts(at(repo).outbox)).toMatchObject([{ what: CENTS.statement }]);
  });
});

describe('at the end of a session', () => {
  it('the detectors leave drafts for the skill, and nothing is spent or posted, whatever the repository sets', async () => {
    const { repo, github, model, write } = await start();
    repo.settings({ publish: 'auto', extract: { onSessionEnd: true } }, 'project');
    write(ASKED);
    await repo.hook('SessionEnd');
    expect((await prepareCapture(at(repo))).drafts).toHaveLength(1);
    expect([model.requests, writesTo(github)]).toEqual([[], []]);
  });

  it("hands-free posts a model's drafts that have an issue, and no others", async () => {
    const other = 'Exports must be written as CSV files.';
    const { repo, github, write } = await start(() =>
      proposing(CENTS, { ...CENTS, quote: other, statement: other, slug: 'csv' }),
    );
    repo.settings({ publish: 'auto', extract: { onSessionEnd: true } }, 'local');
    write([...TALK, { ask: 'Which queue should we use?', answer: 'Redis', options: ['Redis', 'SQS'] }]);
    write([{ prompt: other }, { say: 'Understood.' }], { append: true, branch: 'main' });
    await repo.hook('SessionEnd');
    expect(github.comments(132).map(({ body }) => /## Decision: (.*)/.exec(body)?.[1])).toEqual(['integer-cents']);
    expect(
      waitingDrafts(at(repo).outbox)
        .map(({ issue }) => issue)
        .sort(),
    ).toEqual([132, null]);
  });

  it('hands-free posts nothing where issueops was not taken up, and asks no model about a greeting', async () => {
    const { repo, github, model, write } = await start();
    repo.settings({ publish: 'auto', extract: { onSessionEnd: true } }, 'user');
    write([{ prompt: 'hi' }, { say: 'Hello! What shall we work on today?' }]);
    await repo.hook('SessionEnd');
    expect(model.requests).toEqual([]);
    write(TALK, { append: true });
    await repo.hook('SessionEnd');
    expect(await listed(repo)).toMatchObject([{ slug: 'integer-cents', delivery: 'local' }]);
    expect(writesTo(github)).toEqual([]);
  });
});

describe('the commands', () => {
  it('say which back end ran and what it cost, and follow the setting', async () => {
    const { repo, write } = await start();
    write(TALK);
    expect((await repo.cli(['extract', '--dry-run'])).stdout).toMatch(/^Estimate: 1 request .*\$0\.0/);
    const result = await repo.cli(['extract', '--json']);
    expect(result).toMatchObject({ code: 0, stderr: expect.stringMatching(/Back end: api[^]*Used [\d,]+ tokens/) });
    expect(result.json()).toMatchObject({
      drafts: [{ ref: '132/integer-cents' }],
      usage: { outputTokens: expect.any(Number) },
    });
    expect((await repo.cli(['review'])).stdout).toMatch(/Evidence: you said “Money goes[^]*Goes to: #132/);
    expect((await repo.cli(['extract', '--backend', 'api'], { env: { ANTHROPIC_API_KEY: undefined } })).code).toBe(2);
    repo.settings({ 'extract.backend': 'offline' }, 'user');
    expect((await repo.cli(['extract'])).stderr).toContain('Back end: offline');
  });

  it('say why there was nothing to mine', async () => {
    const { repo, write } = await start();
    const said = async (...args: string[]) => (await repo.cli(['extract', '--backend', 'offline', ...args])).stderr;
    expect(await said()).toContain('No transcripts were found');
    expect(await said('missing.jsonl')).toMatch(/Check the path\.\n$/);
    write(TALK);
    expect(await said('--since', '2999-01-01')).toContain('No transcript has changed since 2999-01-01');
    expect(await said('--since', '2026-02-30')).toContain('Expected a date');
  });

  // util-linux's `script` lends the command a terminal.
  (process.platform === 'linux' && existsSync(SCRIPT) ? it : it.skip)(
    'on a terminal confirm the estimate, then edit, file and approve a draft',
    async () => {
      const { repo, github, write } = await start(() => proposing({ ...CENTS, alternatives: ['number | string'] }));
      write(TALK, { branch: 'main' });
      const onTerminal = async (command: string, steps: [string, string][]) => {
        const child = repo.spawn(SCRIPT, ['-qec', `/bin/stty cols 120 rows 40; node "$CLI" ${command}`, '/dev/null'], {
          env: { TERM: 'xterm', CLI: CLI_SCRIPT },
        });
        let screen = '';
        child.stdout.on('data', (data) => (screen += data));
        for (const [awaited, keys] of steps) {
          await eventually(() => expect(screen).toContain(awaited));
          screen = '';
          child.stdin.write(keys);
        }
        return (await child.outcome).stdout;
      };
      expect(await onTerminal('extract', [['Go ahead?', 'n']])).toContain('Nothing was sent.');
      expect(await onTerminal('extract', [['Go ahead?', '\r']])).toMatch(/Estimate[^]*░[^]*1 new draft/);
      const edit: [string, string][] = [
        ['Stop here', '\x1b[B\r'],
        ['integer cents.', ' Always.\r'],
        ['Why', '\r'],
        ['Rejected options', '\r'],
        ['Consequences', '\r'],
        ['Slug', ' oops!\r'],
      ];
      expect(await onTerminal('review', [...edit, ['Stop here', '\r'], ['Another issue', '\r']])).toContain(
        'No drafts are waiting.',
      );
      expect(github.comments(132)[0]!.body).toMatch(/Store money as integer cents\. Always\.[^]*- number \| string/);
    },
  );
});

it('does not approve a draft that was reworded after it was shown', async () => {
  const { github, repo, write } = await start();
  await extract(at(repo), { paths: [write(ASKED)], backend: 'offline' });
  const [shown] = waitingDrafts(at(repo).outbox);
  editDraft(at(repo), shown!, { what: 'Use floats.' });
  await expect(approveDraft(at(repo), shown!)).rejects.toThrow('reworded');
  expect(writesTo(github)).toEqual([]);
});
