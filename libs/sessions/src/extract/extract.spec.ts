import { copyFileSync, readFileSync } from 'node:fs';
import { publish, retire, show, use } from '@issueops/record-log';
import { decide, listed } from '@issueops/record-log/testing';
import { writeTranscript } from '@issueops/rig';
import { at, writesTo } from '@issueops/scene';
import { Mining } from '@issueops/store';
import { ASKED, CENTS, closeExtractions, proposing, QUOTE, startExtraction, TALK } from '../../fixtures/testing';
import { extract, type Extracted } from './extract';
import { approveDrafts, editDraft, waitingDrafts } from './review';

afterEach(closeExtractions);

describe('what is mined', () => {
  it("is this repository's transcripts, worktrees included, each draft under its own branch's issue", async () => {
    const { repo, sandbox, write, extract } = await startExtraction();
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
    const { repo, write, extract } = await startExtraction();
    const paths = [repo.write('notes.jsonl', 'not a transcript\n'), 'missing.jsonl', write(ASKED)];
    const { drafts, problems } = await extract({ backend: 'offline', paths });
    expect(drafts).toHaveLength(1);
    expect(problems).toEqual([expect.stringContaining('missing.jsonl'), expect.stringContaining('notes.jsonl')]);
  });

  it.each(['offline', 'api'] as const)('by %s is all of a file that a longer one has replaced', async (backend) => {
    const rule = 'From now on, never use floats for money.';
    const { write, extract } = await startExtraction(() => proposing({ ...CENTS, quote: rule }));
    write(TALK);
    await extract({ backend });
    write([{ prompt: rule }, ...TALK, ...TALK]);
    expect((await extract({ backend })).drafts).toMatchObject([{ evidence: { quote: rule } }]);
  });

  it('goes on past a decision that no comment could hold', async () => {
    const { write, extract } = await startExtraction();
    const fields = `**Why:** ${'word '.repeat(14_000)}\n\n**Alternatives considered:** None\n\n**Consequences:** None`;
    write([{ prompt: `## Decision: huge\n\n**What:** Say it all.\n\n${fields}` }, ...ASKED]);
    expect(await extract({ backend: 'offline' })).toMatchObject({
      drafts: [{ evidence: { quote: 'Integer cents' } }],
      problems: [expect.stringContaining('huge is too long')],
    });
    expect((await extract({ backend: 'offline' })).problems).toEqual([]);
  });

  it('goes on past a path that cannot be looked at', async () => {
    const { write, extract } = await startExtraction();
    const path = write(ASKED);
    expect(await extract({ backend: 'offline', paths: [`${path}/inside`, path] })).toMatchObject({
      drafts: [{ issue: 132 }],
      problems: [expect.stringContaining('inside')],
    });
  });

  it('leaves older turns for later when given a time', async () => {
    const { repo, write, extract } = await startExtraction();
    const path = write(ASKED);
    repo.write(path, readFileSync(path, 'utf8').replace(/"timestamp":"\d{4}/g, '"timestamp":"2020'));
    expect((await extract({ backend: 'offline', since: '2021-01-01T00:00:00.000Z' })).drafts).toEqual([]);
    expect((await extract({ backend: 'offline' })).drafts).toHaveLength(1);
  });

  it('does not go to the issue that its branch was pinned to years later', async () => {
    const { repo, write, extract } = await startExtraction();
    repo.git('checkout', '-q', '-B', 'main');
    await use(at(repo), 120);
    const path = write(ASKED, { branch: 'main' });
    repo.write(path, readFileSync(path, 'utf8').replace(/"timestamp":"\d{4}/g, '"timestamp":"2020'));
    expect((await extract({ backend: 'offline' })).drafts).toMatchObject([{ issue: null }]);
  });
});

describe('a paid request', () => {
  it('is only for what is new, and never for a fork', async () => {
    const { repo, model, write, extract } = await startExtraction();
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
    const { model, write, extract } = await startExtraction(({ text }) =>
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
    const { write, extract } = await startExtraction(() => proposing(proposal));
    write(TALK);
    expect((await extract()).problems).toEqual([expect.stringContaining('wrong shape')]);
    proposal = CENTS;
    expect((await extract()).drafts).toHaveLength(1);
  });

  it('is not repeated for what lies before a cursor that has no seal', async () => {
    const { repo, model, write, extract } = await startExtraction();
    const path = write(TALK);
    const offset = readFileSync(path).length;
    new Mining(at(repo).state).updateProgress(path, () => ({ models: { offset, context: offset } }));
    expect(await extract()).toMatchObject({ transcripts: 1, problems: [] });
    expect(model.requests).toEqual([]);
  });

  it('is split into smaller chunks when an answer is cut off', async () => {
    let asked = 0;
    const { write, extract } = await startExtraction(() =>
      asked++ ? proposing(CENTS) : { text: '{"proposals":[', stopReason: 'max_tokens' },
    );
    write(TALK);
    expect(await extract()).toMatchObject({ drafts: [{ slug: 'integer-cents' }], problems: [] });
    expect(asked).toBe(3);
  });

  it('waits for a yes, stops at the cap, and does not happen on a dry run', async () => {
    const { repo, model, write, extract } = await startExtraction();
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
});

describe('a draft', () => {
  it('is not made of what a record already says in other words, nor of an invented quote', async () => {
    const { repo, model, write, extract } = await startExtraction(() =>
      proposing(CENTS, { ...CENTS, statement: 'Adopt Rust.', quote: 'We must rewrite it all in Rust.' }),
    );
    await decide(repo, { slug: 'cents', what: 'Use integer cents for money.' });
    write(TALK);
    expect(await extract()).toMatchObject({ drafts: [], duplicates: 1, dropped: 1 });
    expect(model.requests[0]!.text).toContain('132/cents');
  });

  it('reverses the record that it names only once it is approved, and keeps its evidence off GitHub', async () => {
    const { repo, github, write, extract } = await startExtraction(() =>
      proposing({ ...CENTS, supersedes: '132/floats' }),
    );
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
    const { repo, write, extract } = await startExtraction();
    write(ASKED);
    const [draft] = (await extract({ backend: 'offline' })).drafts;
    if (fate === 'discarded') await retire(at(repo), draft!.ref, {});
    else await approveDrafts(at(repo), [editDraft(at(repo), draft!, { slug: 'pennies', what: 'Count pennies.' })]);
    write(ASKED, { id: 'again' });
    expect(await extract({ backend: 'offline' })).toMatchObject({ drafts: [], duplicates: 1 });
  });

  it('that a person edited is neither reworded nor posted by a later run', async () => {
    const rule = 'From now on, never use floats for money.';
    const { repo, github, write, extract } = await startExtraction(() => proposing({ ...CENTS, quote: rule }));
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
    const { repo, github, write, extract } = await startExtraction(() =>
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
    const { repo, write, extract } = await startExtraction(({ text }) =>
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

  it('that a model rewrites does not take the slug of an existing record', async () => {
    const rule = 'From now on, never use floats for money.';
    const { repo, write, extract } = await startExtraction(() => proposing({ ...CENTS, quote: rule }));
    await decide(repo, { slug: 'integer-cents', what: 'Show prices without decimals.' });
    write([{ prompt: rule }, { say: 'Understood.' }]);
    await extract({ backend: 'offline' });
    await extract();
    expect(waitingDrafts(at(repo).outbox)).toMatchObject([{ slug: 'integer-cents-2' }]);
  });

  it("from a detector is replaced by a model's version of the same quote", async () => {
    const rule = 'From now on, never use floats for money.';
    const { repo, write, extract } = await startExtraction(() => proposing({ ...CENTS, quote: rule }));
    write([{ prompt: rule }, { say: 'Understood.' }]);
    expect((await extract({ backend: 'offline' })).drafts).toMatchObject([{ kind: 'directive' }]);
    await extract();
    expect(waitingDrafts(at(repo).outbox)).toMatchObject([{ what: CENTS.statement }]);
  });
});

it('does not approve a draft that was reworded after it was shown', async () => {
  const { github, repo, write } = await startExtraction();
  await extract(at(repo), { paths: [write(ASKED)], backend: 'offline' });
  const [shown] = waitingDrafts(at(repo).outbox);
  editDraft(at(repo), shown!, { what: 'Use floats.' });
  await expect(approveDrafts(at(repo), [shown!])).rejects.toThrow('reworded');
  expect(writesTo(github)).toEqual([]);
});
