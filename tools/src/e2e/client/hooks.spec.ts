import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { bash, eventually, openSession, tool, type ModelRequest, type Turn } from '../../rig';
import { DECISION, DECISION_COMMENT, sessionFile, useStage, visit } from './stage';

const stage = useStage();

const PROMPT = 'Write the login, and keep the word zeppelin between us.';
const onPermission = () => ({ behavior: 'allow' as const });
const bodies = (): string[] => stage.github.comments(132).map(({ body }) => body);
const editAndCommit = (): Turn[] => [
  tool('Write', { file_path: join(stage.repo.path, 'src/login.ts'), content: 'export {};\n' }),
  bash('git add src && git commit -m "Add the login"'),
  'The login is written.',
];

describe('a session in the real client', () => {
  it('holds the decisions and the request in hand right after a compaction in mid-turn', async () => {
    const { github, model, repo } = stage;
    github.addComment(132, DECISION_COMMENT);
    const session = openSession(repo, model, { onPermission });
    await session.send('hi');

    model.push({ content: bash('true'), inputTokens: 990_000 });
    await session.send(PROMPT);
    await session.end();

    const at = model.requests.findIndex(({ kind }) => kind === 'compact');
    expect(model.requests[at]!.text).toContain('keep each decision made in this conversation');
    const { text } = model.requests[at + 1]!;
    for (const words of ['Work so far.', DECISION.why, 'valid until it expires', PROMPT]) expect(text).toContain(words);
    expect(text.split(DECISION.why)).toHaveLength(2);
  });

  it('reminds a subagent of the decisions', async () => {
    const { github, model, repo } = stage;
    github.addComment(132, DECISION_COMMENT);
    const task = { description: 'Look around', prompt: 'Find the login code.', run_in_background: false };

    await visit(repo, model, { turns: [tool('Agent', { ...task, subagent_type: 'general-purpose' })] });

    expect(model.requests.find(({ kind }) => kind === 'subagent')!.text).toContain(DECISION.what);
  });

  it('has the issueops command in its Bash tool', async () => {
    const { github, model, repo } = stage;
    github.addComment(132, DECISION_COMMENT);

    await visit(repo, model, { turns: [bash('issueops list')] });

    expect(model.requests.at(-1)!.toolResult).toContain('132/use-sessions');
  });

  it('leaves nothing after "hi", on GitHub or in git status', async () => {
    const { github, model, repo } = stage;
    repo.settings({});
    const status = (): string => repo.git('status', '--porcelain', '--ignored', '--untracked-files=all');
    const before = status();

    const { told } = await visit(repo, model);

    expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
    expect(model.requests).toHaveLength(1);
    expect(told).toMatch(/^issueops: .*autoCapture.*$/);
    expect(status()).toBe(before);
    expect((await repo.cli(['list', '--all', '--kind', 'handoff', '--json'])).json()).toEqual([]);
  });
});

describe('a session that edits and commits without the skill', () => {
  it('leaves one factual handoff, which the next session hears of', async () => {
    const { github, model, repo } = stage;
    github.addComment(132, DECISION_COMMENT);

    await visit(repo, model, { prompt: PROMPT, turns: editAndCommit() });
    const { first } = await visit(repo.clone({ env: github.env('bob') }), model);

    const [, handoff, ...more] = bodies();
    for (const fact of ['src/login.ts', 'Add the login', repo.git('rev-parse', '--short=7', 'HEAD')]) {
      expect(handoff).toContain(fact);
    }
    expect(handoff).not.toContain('zeppelin');
    expect(more).toEqual([]);
    expect(first.text).toContain('src/login.ts');
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
  });

  it('posts nothing in a repository that has not opted in, and says so once', async () => {
    const { github, model, repo } = stage;

    await visit(repo, model, { prompt: PROMPT, turns: editAndCommit() });
    const second = await visit(repo, model, { turns: [bash('git commit --allow-empty -m "Go on"')] });
    const third = await visit(repo, model);

    expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
    expect(second.first.text).toContain('src/login.ts');
    expect(second.told).toContain('has not opted in');
    expect(third.told).not.toContain('has not opted in');
  });

  it.each([
    ['the binary itself', (path: string) => symlinkSync(process.execPath, path)],
    [
      "a version manager's shim that starts a child",
      (path: string) => writeFileSync(path, `#!/bin/sh\n'${process.execPath}' "$@"\nexit $?\n`, { mode: 0o755 }),
    ],
  ])('is recovered by the next start after SIGKILL, where node is %s', async (_, install) => {
    const { github, model, repo, sandbox } = stage;
    github.addComment(132, DECISION_COMMENT);
    const node = join(sandbox.root, 'other-bin/node');
    mkdirSync(dirname(node));
    install(node);
    const env = { PATH: [dirname(node), repo.env.PATH].join(delimiter) };
    model.push(...editAndCommit());
    const session = openSession(repo, model, { onPermission, env });
    const { session_id: id = '' } = await session.send(PROMPT);
    await eventually(() => readFileSync(repo.transcriptPath(id), 'utf8').includes('The login is written.'));

    expect(sessionFile(repo, id).client).toMatchObject({ pid: session.child.pid });
    session.child.kill('SIGKILL');
    await sandbox.settled();
    expect(bodies()).toHaveLength(1);

    await visit(repo, model);
    expect(bodies().slice(1)).toEqual([expect.stringContaining('Add the login')]);
    expect(sessionFile(repo, id).client).toBeNull();
  });
});

describe("Claude's memory", () => {
  /** The client's own quotation of MEMORY.md, which ends where its reminder does. */
  const memoryOf = ({ text }: ModelRequest): string =>
    /Contents of \S+MEMORY\.md[^]*?(?=<\/system-reminder>|$)/.exec(text)?.[0] ?? '';

  it("brings a cross-issue decision to another issue's branch, until it is superseded", async () => {
    const { github, model, repo } = stage;
    github.addIssue({ number: 140, title: 'Export invoices' });
    const decide = (slug: string, what: string, ...flags: string[]) =>
      repo.cli(['decide', slug, '--what', what, '--why', 'Sums must be exact.', '--scope', 'cross-issue', ...flags]);
    const teammate = repo.clone({ env: github.env('bob') });
    teammate.git('switch', '--quiet', '--create', 'feat/140-export');
    // The client reads its memory as it starts, so what one session fetches in the background is there for the next.
    const nextMemory = async (): Promise<string> => {
      await visit(teammate, model);
      return memoryOf((await visit(teammate, model)).first);
    };

    await decide('use-cents', 'Store money in whole cents.');
    const before = await nextMemory();
    await decide('use-decimals', 'Store money as decimals.', '--supersedes', 'use-cents');
    const after = await nextMemory();

    expect(before).toMatch(/reference_use-cents\.md.*Store money in whole cents\./);
    expect(before).not.toContain('Export invoices');
    expect(after).toMatch(/reference_use-decimals\.md.*Store money as decimals\./);
    expect(after).not.toContain('whole cents');
  });
});
