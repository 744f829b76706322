import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerQuestions, bash, type Checkout, eventually, openSession, type PermissionRequest, tool } from '../../rig';
import { visit } from '../client/stage';
import { BRANCH, CHOICE, NEXT, SESSIONS, useScene, writes } from './scene';

const scene = useScene();
const PLAN = '# Move logins to sessions\n\n1. Write the session store.\n2. Add the logout route.';
const LEFT = 'The store is written. The logout route is left.';
const onPermission = (request: PermissionRequest) =>
  request.tool_name === 'AskUserQuestion' ? answerQuestions(request, 'Postgres') : ({ behavior: 'allow' } as const);

/** A choice, an approved plan and its first step. The session is left open. */
async function planAndStart(checkout: Checkout) {
  const options = ['Postgres', 'Redis'].map((label) => ({ label, description: label }));
  scene.model.push(
    tool('AskUserQuestion', {
      questions: [{ question: 'Which store?', header: 'Store', options, multiSelect: false }],
    }),
    ({ text }) => tool('Write', { file_path: /\/\S+\/plans\/[\w-]+\.md/.exec(text)![0], content: PLAN }),
    tool('ExitPlanMode', {}),
    tool('Write', { file_path: join(checkout.path, 'src/store.ts'), content: 'export {};\n' }),
    LEFT,
  );
  const session = openSession(checkout, scene.model, { onPermission, args: ['--permission-mode', 'plan'] });
  const { session_id: id = '' } = await session.send(CHOICE);
  await eventually(() => readFileSync(checkout.transcriptPath(id), 'utf8').includes(LEFT));
  return session;
}

const extractions = () => scene.model.requests.filter(({ body }) => body.output_config?.format);

it.each(['a plain exit', 'a kill'])(
  "by default, tells the next session the user's words, the plan and what is left after %s",
  async (ending) => {
    const checkout = scene.clone();
    const session = await planAndStart(checkout);
    if (ending === 'a kill') session.child.kill('SIGKILL');
    else await session.end();
    await checkout.settled();

    const { first } = await visit(checkout, scene.model);
    for (const words of [CHOICE, 'Which store? → Postgres', 'Write the session store.', 'Add the logout route.', LEFT])
      expect(first.text).toContain(words);
    expect([extractions(), writes(scene.github)]).toEqual([[], []]);
  },
);

it('with team, shares on the pull request as soon as Claude opens it, and shows the model the plan', async () => {
  const { github, model, sandbox } = scene;
  const checkout = scene.clone(BRANCH, { autoCapture: 'team' });
  checkout.write(join(sandbox.root, 'bin/gh'), '#!/bin/sh\necho https://github.com/acme/shop/pull/1\n');
  await checkout.run('chmod', ['+x', join(sandbox.root, 'bin/gh')]);
  const session = await planAndStart(checkout);
  github.addPullRequest({ head: BRANCH });
  model.push(bash('gh pr create --fill'), 'It is open.');
  await session.send('Open a pull request.');

  await eventually(() => expect(github.comments()).toMatchObject([{ body: expect.stringContaining(SESSIONS) }]));
  expect(extractions()[0]!.text).toMatch(/Write the session store[^]*src\/store\.ts/);
  await session.end();
  await checkout.settled();
  expect(github.comments()).toMatchObject([{ body: expect.stringContaining(NEXT) }]);
});

it('with team, shares a killed session when the next one starts', async () => {
  const { github, model } = scene;
  const checkout = scene.clone(BRANCH, { autoCapture: 'team' });
  (await planAndStart(checkout)).child.kill('SIGKILL');
  await checkout.settled();
  github.addPullRequest({ head: BRANCH });
  await visit(checkout, model);

  expect(github.comments()).toHaveLength(1);
  const { first } = await visit(checkout.clone({ env: github.env('bob') }), model);
  expect(first.text).toContain(`use-sessions (unconfirmed): “${SESSIONS}”`);
  expect(first.text).toContain(NEXT);
});

it('shows the user nothing of ours at /compact, and still restores the request', async () => {
  const { model } = scene;
  const checkout = scene.clone();
  const session = openSession(checkout, model);
  await session.send(CHOICE);
  const before = session.events.length;
  await session.send('/compact');
  const shown = JSON.stringify(session.events.slice(before).filter(({ type }) => type === 'user'));
  await session.send('Go on.');
  await session.end();

  expect(shown).toMatch(/Compacted/);
  expect(shown).not.toMatch(/PreCompact|hook\.js/);
  expect(model.requests.at(-1)!.text).toContain(`The request in hand: “${CHOICE}”`);
});
