import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { MemoryRecord } from '@issueops/records';
import { answerQuestions, openSession, PLUGIN_DIR, tool, WORKSPACE_ROOT } from '../../rig';
import type { Checkout, ModelRequest, Session, Turn } from '../../rig';
import { ask, confirm, exampleInput, prepare, prepareChosen, record, withdraw } from './skill-reader';
import { DECISION, DECISION_COMMENT, sessionFile, useStage, visit } from './stage';

const stage = useStage();

const HANDOFF = {
  summary: 'Login works.',
  next: ['Add the logout route.'],
  deadEnds: ['Signed cookies grew too big.'],
};

interface Report {
  records: { ref: string; outcome?: string; delivery: string; url?: string | null; message: string | null }[];
}

/** A session whose user gives these answers, and refuses any prompt but a question. */
function open(answers: string[], { repo = stage.repo, pluginDir = PLUGIN_DIR, args = [] as string[] } = {}): Session {
  return openSession(repo, stage.model, {
    pluginDir,
    args: ['--permission-mode', 'default', ...args],
    onPermission: (request) =>
      request.tool_name === 'AskUserQuestion'
        ? answerQuestions(request, answers.shift() ?? 'Skip')
        : { behavior: 'deny', message: 'The skill raised a permission prompt.' },
  });
}

/** Returns the result of each turn's tool call. */
async function runSkill(session: Session, turns: Turn[], flag = ''): Promise<string[]> {
  const before = stage.model.requests.length;
  stage.model.push(...turns);
  await session.send(`/issueops:session-closer ${flag}`.trim());
  expect(session.permissionRequests.filter(({ tool_name }) => tool_name !== 'AskUserQuestion')).toEqual([]);
  const requests = stage.model.requests.slice(before + 1).filter(({ kind }) => kind === 'main');
  return requests.map(({ toolResult }) => toolResult);
}

async function end(session: Session): Promise<Record<string, unknown>> {
  await session.end();
  await stage.sandbox.settled();
  return sessionFile(stage.repo, session.events.findLast(({ type }) => type === 'result')!.session_id!);
}

const parsed = <T = Report>(result = ''): T => JSON.parse(result) as T;
const bodies = (issue = 132): string[] => stage.github.comments(issue).map(({ body }) => body);
const memoryIndex = (repo: Checkout): string => join(dirname(repo.transcriptPath()), 'memory/MEMORY.md');

describe('/issueops:session-closer', () => {
  it('is under 500 words', () => {
    const text = readFileSync(join(PLUGIN_DIR, 'skills/session-closer/SKILL.md'), 'utf8');
    expect(text.trim().split(/\s+/).length).toBeLessThan(500);
  });

  it("puts the decision, its reason, the rejected option and the next step in a teammate's first request", async () => {
    const { repo, github, model } = stage;
    const session = open(['This issue'], { args: ['--allowedTools', 'Write'] });
    model.push(tool('Write', { file_path: join(repo.path, 'src/login.ts'), content: 'export {};\n' }), 'Written.');
    await session.send('Use sessions rather than JWT, and write the login.');

    const turns = [prepare, confirm, record({ decisions: [DECISION], handoff: HANDOFF })];
    const [prepared, answer, report] = await runSkill(session, turns);
    const state = await end(session);

    expect(parsed(prepared)).toMatchObject({
      issue: { issue: 132, title: 'Auth: let customers log in' },
      recorded: [],
    });
    expect(answer).toContain('This issue');
    expect(parsed(report).records).toMatchObject([
      { ref: '132/use-sessions', delivery: 'published', url: expect.stringContaining('/issues/132#issuecomment-') },
      { kind: 'handoff', delivery: 'published' },
    ]);
    expect(bodies()).toEqual([
      expect.stringContaining('## Decision: use-sessions'),
      expect.stringContaining('src/login.ts'),
    ]);
    expect(state.captured_slugs).toEqual(['use-sessions']);

    const { first } = await visit(repo.clone({ env: github.env('bob') }), model);
    for (const words of [DECISION.what, DECISION.why, 'JWT', 'valid until it expires', 'Add the logout route.']) {
      expect(first.text).toContain(words);
    }
  });

  it('shows an example that the CLI accepts', async () => {
    const session = open([]);
    const [, report] = await runSkill(session, [
      prepare,
      record((request) => ({ ...exampleInput(request), drafts: [] })),
    ]);
    await end(session);

    expect(parsed(report).records.map(({ delivery }) => delivery)).toEqual(['published', 'published', 'published']);
  });

  it('carries shell syntax and Japanese with no permission prompt, from a plugin folder with spaces in its path', async () => {
    const pluginDir = join(stage.sandbox.root, 'my plugins é', 'issue ops');
    cpSync(PLUGIN_DIR, pluginDir, { recursive: true });
    symlinkSync(join(WORKSPACE_ROOT, 'node_modules'), join(stage.sandbox.root, 'node_modules'));
    const decision = {
      slug: 'quote-everything',
      what: 'Don\'t expand $HOME, ${PATH} or $(date) in `run.sh`; it\'s "text" && so is a | b > c!',
      why: 'ログインはサーバー側で管理する。\u3000👩‍💻 “Quoted” — see #120 and C:\\temp\\new.\n\n```sh\n# a comment\necho $IFS {a,b} ~ *\n```',
      alternatives: ["eval -> it can't be made safe"],
    };
    const session = open([], { pluginDir });

    await runSkill(session, [prepare, record({ decisions: [decision], handoff: HANDOFF })]);
    await end(session);

    const shown = await stage.repo.clone().cli(['show', '132/quote-everything', '--json']);
    expect(shown.json()).toMatchObject(decision);
  });

  it('records more than a command could hold, writes the file again for a second call, and leaves none behind', async () => {
    const why = 'It is shorter. '.repeat(200);
    const taking = (...slugs: string[]) => slugs.map((slug) => ({ slug, what: `Take the ${slug}.`, why }));
    const session = open([]);

    const [prepared] = await runSkill(session, [
      prepare,
      record({ decisions: taking('high-road', 'ferry', 'train', 'bus') }, { close: false }),
      record({ decisions: taking('low-road'), handoff: HANDOFF }),
    ]);
    await end(session);

    expect(bodies().at(-1)).toMatch(/high-road[^]*low-road/);
    expect(existsSync(dirname(parsed<{ inputFile: string }>(prepared).inputFile))).toBe(false);
  });

  it('with --capture writes no handoff and escalates nothing, and skips what is already recorded', async () => {
    stage.github.addComment(132, { author: 'bob', body: DECISION_COMMENT });
    const cents = { slug: 'use-cents', what: 'Store money in cents.', scope: 'cross-issue' };
    const session = open(['All issues']);

    const [, , first] = await runSkill(session, [prepare, confirm, record({ decisions: [cents] })], '--capture');
    const reworded = { ...cents, what: 'Amounts are whole cents.' };
    const [prepared, second] = await runSkill(
      session,
      [prepare, record({ decisions: [reworded, DECISION] })],
      '--capture',
    );
    await end(session);

    expect(parsed(first).records).toMatchObject([{ ref: '132/use-cents', delivery: 'published' }]);
    expect(parsed(prepared)).toMatchObject({
      capturedSlugs: ['use-cents'],
      recorded: [{ ref: '132/use-sessions' }, { ref: '132/use-cents' }],
    });
    expect(parsed(second).records.map(({ outcome }) => outcome)).toEqual(['skipped', 'skipped']);
    expect(bodies()).toEqual([DECISION_COMMENT, expect.stringContaining(cents.what)]);
    expect(existsSync(memoryIndex(stage.repo))).toBe(false);
  });

  it('escalates a decision for all issues when it closes the session', async () => {
    const session = open(['All issues']);
    const decisions = [{ ...DECISION, scope: 'cross-issue' }];

    await runSkill(session, [prepare, confirm, record({ decisions, handoff: HANDOFF })]);
    await end(session);

    expect(readFileSync(memoryIndex(stage.repo), 'utf8')).toContain(DECISION.what);
  });

  it('asks which issue it is when several are in progress, and writes only to the chosen one', async () => {
    const { repo, github } = stage;
    repo.git('switch', '--quiet', 'main');
    github.editIssue(132, { labels: ['status:in-progress'] });
    github.addIssue({ number: 140, title: 'Export invoices', labels: ['status:in-progress'] });
    github.addComment(
      132,
      DECISION_COMMENT.replace('use-sessions', 'older-choice').replace('Keep logins', 'Keep carts'),
    );
    const choose = ({ toolResult }: ModelRequest) =>
      ask(
        'Which issue?',
        parsed<{ candidates: { issue: number | string }[] }>(toolResult).candidates.map(({ issue }) => String(issue)),
      );
    const session = open(['132']);

    const turns = [
      prepare,
      choose,
      prepareChosen(132),
      record({ issue: 132, decisions: [DECISION], handoff: HANDOFF }),
    ];
    const [unchosen, , chosen] = await runSkill(session, turns);
    await end(session);

    expect(parsed(unchosen)).toMatchObject({ issue: null });
    expect(JSON.stringify(session.permissionRequests[0]!.input)).toMatch(/^(?=.*"132")(?=.*"140")(?=.*"repo")/);
    expect(parsed(chosen)).toMatchObject({ issue: { issue: 132 }, recorded: [{ ref: '132/older-choice' }] });
    expect(bodies(132)).toHaveLength(3);
    expect(bodies(140)).toEqual([]);
  });

  describe('when GitHub fails', () => {
    const whatNow = ask('GitHub failed. What now?', ['Save', 'Discard', 'Abort']);
    const failing = [prepare, record({ decisions: [DECISION], handoff: HANDOFF }), whatNow];
    const list = async (...flags: string[]): Promise<string[]> =>
      (await stage.repo.cli(['list', '--json', ...flags])).json<MemoryRecord[]>().map(({ ref }) => ref);

    it('Save leaves the records queued, and the next session posts them once', async () => {
      stage.github.fail({ method: 'POST', fault: 503 });
      const session = open(['Save']);

      const [, report] = await runSkill(session, failing);
      const state = await end(session);

      const queued = { delivery: 'queued', url: null, message: expect.stringContaining('503') };
      expect(parsed(report).records).toMatchObject([queued, queued]);
      expect(state.captured_slugs).toEqual([]);

      stage.github.heal();
      const { first } = await visit(stage.repo, stage.model);
      expect(first.text).toContain(DECISION.what);
      expect(bodies()).toEqual([expect.stringContaining(DECISION.what), expect.stringContaining(HANDOFF.summary)]);
      expect(sessionFile(stage.repo, state.session_id as string).captured_slugs).toEqual(['use-sessions']);
    });

    it('Discard removes them for good', async () => {
      stage.github.fail({ method: 'POST', fault: 503 });
      const session = open(['Discard']);

      const results = await runSkill(session, [...failing, withdraw('Discard')]);
      stage.github.heal();
      const state = await end(session);
      const { first } = await visit(stage.repo, stage.model);

      expect(parsed(results[3]).records.map(({ delivery }) => delivery)).toEqual(['discarded', 'discarded']);
      expect(state.captured_slugs).toEqual([]);
      expect(first.text).not.toContain('use-sessions');
      expect(bodies()).toEqual([]);
      expect(await list('--delivery', 'draft')).toEqual([]);
    });

    it('Discard says so when GitHub did store the record', async () => {
      const { github } = stage;
      // The post is stored, and then GitHub stays away for as long as the user takes to answer.
      github.onRequest = ({ method }) => {
        if (method !== 'POST') return undefined;
        github.fail({ fault: 503 });
        return 'store-then-502';
      };
      const recover: Turn = () => (github.heal(), whatNow);
      const session = open(['Discard']);

      const results = await runSkill(session, [...failing.slice(0, 2), recover, withdraw('Discard')]);
      const state = await end(session);

      expect(parsed(results[3]).records).toMatchObject([
        { ref: '132/use-sessions', delivery: 'published', message: expect.stringContaining('issueops retire') },
        { delivery: 'discarded' },
      ]);
      expect(state.captured_slugs).toEqual(['use-sessions']);
      expect(bodies()).toEqual([expect.stringContaining(DECISION.what)]);
    });

    it('Abort keeps drafts, which the next run offers and publishes', async () => {
      stage.github.fail({ method: 'POST', fault: 503 });
      const session = open(['Abort', 'This issue']);

      await runSkill(session, [...failing, withdraw('Abort')]);
      stage.github.heal();
      await stage.repo.cli(['sync']);
      expect(bodies()).toEqual([]);
      expect(await list('--delivery', 'draft')).toContain('132/use-sessions');

      const approved = ({ text }: ModelRequest) => ({
        drafts: [/"drafts": \[\s*\{\s*"id": "([^"]+)"/.exec(text)?.[1]],
        handoff: HANDOFF,
      });
      await runSkill(session, [prepare, confirm, record(approved)]);
      const state = await end(session);

      expect(bodies()).toEqual([expect.stringContaining(DECISION.what), expect.stringContaining(HANDOFF.summary)]);
      expect(state.captured_slugs).toEqual(['use-sessions']);
      expect(await list('--delivery', 'draft')).toEqual([]);
    });
  });
});
