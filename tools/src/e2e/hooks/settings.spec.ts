import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, writeTranscript } from '../../rig';
import { BRANCH, decisionComment, startSession, WHAT, withScene } from './scene';

const briefing = async (checkout: Checkout): Promise<string> => (await checkout.cli(['brief'])).stdout;

async function editAndLeave(checkout: Checkout, sessionId: string): Promise<void> {
  const session = { cwd: checkout.path, branch: BRANCH, sessionId };
  writeTranscript(checkout.transcriptPath(sessionId), session, [{ edit: `src/${sessionId}.ts` }]);
  await checkout.hook('SessionEnd', { session_id: sessionId });
}

it('repo reads the issue of that number in another repository', () =>
  withScene(async ({ github, checkout }) => {
    github.addRepository('acme/notes').addIssue({ number: 132, title: 'Private notes' });
    checkout.settings({ repo: 'acme/notes' });
    const { context } = await startSession(checkout);
    expect(context).toContain('Private notes');
    expect(context).not.toContain(WHAT);
  }));

it('inProgressLabel chooses the issue that is guessed', () =>
  withScene(
    async ({ github, checkout }) => {
      github.editIssue(132, { labels: ['doing'] });
      expect(await briefing(checkout)).not.toContain(WHAT);
      checkout.settings({ inProgressLabel: 'doing' });
      expect((await startSession(checkout)).context).toContain(WHAT);
    },
    { branch: 'main' },
  ));

it("trust.authors lets an outsider's decision in, and briefing.maxChars shortens the briefing", () =>
  withScene(async ({ github, checkout }) => {
    github.addComment(132, { author: 'mallory', body: decisionComment('use-passkeys', 'Use passkeys. '.repeat(30)) });
    expect(await briefing(checkout)).not.toContain('Use passkeys.');
    checkout.settings({ trust: { authors: ['@Mallory'] } });
    const { context } = await startSession(checkout);
    expect(context).toContain('Use passkeys.');
    expect(context.length).toBeGreaterThan(700);
    checkout.settings({ briefing: { maxChars: 700 } }, 'local');
    const short = (await checkout.hook('SessionStart', { source: 'compact' })).context;
    expect(short).toContain('#132');
    expect(short.length).toBeLessThanOrEqual(700);
  }));

it('fallbackSummary: false leaves no handoff, and publish: never keeps one on this machine', () =>
  withScene(async ({ github, checkout }) => {
    checkout.settings({ fallbackSummary: false });
    await editAndLeave(checkout, 'unrecorded');
    checkout.settings({ publish: 'never' });
    await editAndLeave(checkout, 'kept');
    checkout.settings({});
    await editAndLeave(checkout, 'posted');

    expect(
      github
        .comments(132)
        .map(({ body }) => body)
        .join()
        .match(/src\/\w+/g),
    ).toEqual(['src/posted']);
    expect([...new Set((await briefing(checkout)).match(/src\/\w+/g))].sort()).toEqual(['src/kept', 'src/posted']);
  }));

it('memory.type sets the type of what is escalated, and memory.escalate: false takes it out again', () =>
  withScene(async ({ github, checkout }) => {
    github.addComment(132, decisionComment('use-utc', 'Store times in UTC.', { scope: 'cross-issue' }));
    const folder = join(checkout.transcriptPath(), '../memory');
    const memory = () =>
      readdirSync(folder)
        .map((name) => readFileSync(join(folder, name), 'utf8'))
        .join();
    checkout.settings({ memory: { type: 'project' } });
    await startSession(checkout);
    expect(memory()).toMatch(/type: "?project[^]*Store times in UTC/);
    checkout.settings({ memory: { escalate: false } });
    await startSession(checkout);
    expect(memory()).not.toContain('UTC');
  }));

it('warns of an unknown key once, naming the nearest', () =>
  withScene(async ({ checkout }) => {
    checkout.settings({ fallbackSumary: false });
    expect((await checkout.hook('SessionStart')).systemMessage).toContain('issueops.fallbackSummary');
    expect((await checkout.hook('SessionStart', { session_id: 'next' })).stdout).not.toContain('fallbackSum');
  }));
