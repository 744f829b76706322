import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerQuestions, openSession, runClaude } from './client';
import { startModel, type Model } from './model';
import { bash, thinking, tool } from './model-turns';
import { createSandbox, type Sandbox } from './sandbox';

let sandbox: Sandbox;
let model: Model;

beforeEach(async () => {
  sandbox = createSandbox();
  model = await startModel({ summary: 'We chose cents.' });
});
afterEach(async () => {
  await sandbox.dispose();
  await model.close();
});

describe('the real client with the scripted model', () => {
  it('prints the scripted answer, and its async hooks are waited for', async () => {
    const repo = sandbox.repo();
    const script = "setTimeout(() => require('fs').writeFileSync('ended', ''), 1000)";
    const hooks = {
      SessionEnd: [{ hooks: [{ type: 'command', command: 'node', args: ['-e', script], async: true }] }],
    };
    repo.write('.claude/settings.json', JSON.stringify({ hooks }));
    model.push([thinking('A greeting.'), 'Hello back.']);

    const outcome = await runClaude(repo, model, ['-p', 'Hello there.'], { pluginDir: null });
    await repo.settled();

    expect(outcome).toMatchObject({ code: 0, stdout: 'Hello back.\n' });
    expect(model.requests[0]!.text).toContain('Hello there.');
    expect(existsSync(join(repo.path, 'ended'))).toBe(true);
  });

  it('asks, runs tools and compacts within one session', async () => {
    const repo = sandbox.repo();
    const options = ['Cents', 'Floats'].map((label) => ({ label, description: label }));
    const questions = [{ question: 'Which unit?', header: 'Money', multiSelect: false, options }];
    model.push(tool('AskUserQuestion', { questions }), bash('node -p 6*7 > answer.txt'), 'Written.');
    const session = openSession(repo, model, {
      pluginDir: null,
      onPermission: (request) =>
        request.tool_name === 'AskUserQuestion' ? answerQuestions(request, 'Cents') : { behavior: 'allow' },
    });

    const { result, session_id } = await session.send('Settle the unit.');
    await session.send('/compact');
    await session.send('Go on.');
    await session.end();

    expect(result).toBe('Written.');
    expect(session.permissionRequests.map(({ tool_name }) => tool_name)).toEqual(['AskUserQuestion', 'Bash']);
    expect(model.requests[1]!.toolResult).toContain('Cents');
    expect(readFileSync(join(repo.path, 'answer.txt'), 'utf8')).toBe('42\n');
    expect(model.requests.at(-1)!.text).toContain('We chose cents.');
    expect(existsSync(repo.transcriptPath(session_id))).toBe(true);
  });
});
