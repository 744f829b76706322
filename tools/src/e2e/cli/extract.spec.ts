import { existsSync, readFileSync } from 'node:fs';
import { listed } from '@issueops/record-log/testing';
import { CLI_SCRIPT, eventually } from '@issueops/rig';
import { at, writesTo } from '@issueops/scene';
import { prepareCapture, waitingDrafts } from '@issueops/sessions';
import { ASKED, CENTS, closeExtractions, proposing, startExtraction, TALK } from '@issueops/sessions/testing';

const SCRIPT = '/usr/bin/script';

afterEach(closeExtractions);

describe('what is mined', () => {
  it('names the lines that it could not read, once, and mines them when they are fixed', async () => {
    const { repo, write, extract } = await startExtraction();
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

  it('is not a pipe, and the message says what to do', async () => {
    const { repo } = await startExtraction();
    const { stderr } = await repo.cli(['extract', '--backend', 'offline', '/dev/stdin']);
    expect(stderr).toContain('Save the transcript to a file');
  });
});

describe('paying', () => {
  it('happens once for a batch whose process was killed, though the transcript has grown since', async () => {
    const { repo, model, write, extract } = await startExtraction();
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

describe('at the end of a session', () => {
  it('the detectors leave drafts for the skill, and nothing is spent or posted, whatever the repository sets', async () => {
    const { repo, github, model, write } = await startExtraction();
    repo.settings({ publish: 'auto', extract: { onSessionEnd: true } }, 'project');
    write(ASKED);
    await repo.hook('SessionEnd');
    expect((await prepareCapture(at(repo))).drafts).toHaveLength(1);
    expect([model.requests, writesTo(github)]).toEqual([[], []]);
  });

  it("hands-free posts a model's drafts that have an issue, and no others", async () => {
    const other = 'Exports must be written as CSV files.';
    const { repo, github, write } = await startExtraction(() =>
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

  it('hands-free posts nothing in a repository that has not opted in, and asks no model about a greeting', async () => {
    const { repo, github, model, write } = await startExtraction();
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
    const { repo, write } = await startExtraction();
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
    const { repo, write } = await startExtraction();
    const said = async (...args: string[]) => (await repo.cli(['extract', '--backend', 'offline', ...args])).stderr;
    expect(await said()).toContain('No transcripts were found');
    expect(await said('missing.jsonl')).toMatch(/Check the path\.\n$/);
    write(TALK);
    expect(await said('--since', '2999-01-01')).toContain('No transcript has changed since 2999-01-01');
    expect(await said('--since', '2026-02-30')).toContain('Expected a date');
  });

  // util-linux's `script` lends the command a terminal.
  (process.platform === 'linux' && existsSync(SCRIPT) ? it : it.skip)(
    'on a terminal confirm the estimate',
    async () => {
      const { repo, write } = await startExtraction();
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
    },
  );
});
