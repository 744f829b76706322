import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { refreshRecords } from '@issueops/record-log';
import { decide } from '@issueops/record-log/testing';
import type { Checkout } from '@issueops/rig';
import { at, closeScenes, startScene } from '@issueops/scene';

afterEach(closeScenes);

/** What a new session is told when it reads the file. */
const readFile = async (repo: Checkout, file_path: string) =>
  (await repo.hook('PostToolUse', { session_id: randomUUID(), tool_name: 'Read', tool_input: { file_path } })).context;

it.each([
  ['Why did we choose sessions for logins?', 'Keep logins in sessions.'],
  ['なんで金額を整数にしたんだっけ？', '金額は整数で保存する。'],
  ['지난번에 결제 재시도를 어떻게 하기로 했지?', '결제 재시도는 세 번까지 한다.'],
])('the prompt %j brings its record once, with no request, and other prompts bring nothing', async (prompt, what) => {
  const { repo, github } = await startScene();
  await decide(repo, { what }, 120);
  await decide(repo, { slug: 'csv', what: 'Write exports as CSV.', why: 'Finance reads them.' }, 120);
  await repo.hook('SessionStart');
  await repo.settled();
  const requests = github.requests.length;
  const told = async (text: string) => (await repo.hook('UserPromptSubmit', { prompt: text })).context;

  expect(await told('Please add a dark theme to the settings page.')).toBe('');
  expect(await told('Why did we choose Kafka for the audit exports pipeline?')).toBe('');
  expect((await told(prompt)).match(/^- .*/gm)).toEqual([expect.stringContaining(what)]);
  expect(await told(prompt)).toBe('');
  expect(github.requests).toHaveLength(requests);
});

it('a file follows the state folder when it moves, and brings nothing while hooks are off', async () => {
  const { repo } = await startScene({ repo: { remote: null } });
  await decide(repo, { paths: ['src/old.ts'] });
  repo.settings({ stateDir: '.state' });
  await decide(repo, { paths: ['src/new.ts'] });
  expect(await readFile(repo, 'src/new.ts')).toContain('use-sessions');
  repo.settings({ enabled: false }, 'user');
  expect(await readFile(repo, 'src/new.ts')).toBe('');
});

describe('the briefing, the file hook, search and list agree at once', () => {
  const ARGS = ['--what', 'Sign logins with JWT.', '--scope', 'cross-issue', '--path', 'src/**', '--issue', '120'];

  /** Where the decision shows. Each view runs on a copy of the state, so that none updates an index for another. */
  async function shownBy(repo: Checkout): Promise<string[]> {
    const { path } = at(repo).state;
    cpSync(path, `${path}.copy`, { recursive: true });
    const views = {
      file: () => readFile(repo, 'src/login.ts'),
      subagent: async () => (await repo.hook('SubagentStart')).context,
      brief: async () => (await repo.cli(['brief', '--offline'])).stdout,
      search: async () => (await repo.cli(['search', 'jwt'])).stdout,
      list: async () => (await repo.cli(['list', '--all'])).stdout,
    };
    const shown = [];
    for (const [name, view] of Object.entries(views)) {
      if ((await view()).includes('use-jwt')) shown.push(name);
      rmSync(path, { recursive: true });
      cpSync(`${path}.copy`, path, { recursive: true });
    }
    rmSync(`${path}.copy`, { recursive: true });
    return shown;
  }
  const ALL = ['file', 'subagent', 'brief', 'search', 'list'];

  it('when an author is added to trust.authors, and removed', async () => {
    const { repo, github } = await startScene();
    await repo.clone({ env: github.env('mallory') }).cli(['decide', 'use-jwt', ...ARGS]);
    await repo.cli(['sync']);
    expect(await shownBy(repo)).toEqual([]);
    repo.settings({ trust: { authors: ['mallory'] } });
    expect(await shownBy(repo)).toEqual(ALL);
    await repo.cli(['sync']);
    repo.settings({});
    expect(await shownBy(repo)).toEqual([]);
  });

  it('when an issue is deleted', async () => {
    const { repo, github } = await startScene();
    await repo.cli(['decide', 'use-jwt', ...ARGS]);
    expect(await shownBy(repo)).toEqual(ALL);
    github.deleteIssue(120);
    // Only this fetches: no command follows it that could update the indexes.
    await refreshRecords(at(repo), 120).catch(() => undefined);
    expect(await shownBy(repo)).toEqual([]);
  });
});
