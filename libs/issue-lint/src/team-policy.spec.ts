import { derivedId } from '@issueops/records';
import { at, closeScenes, startScene } from '@issueops/scene';
import { findProject } from '@issueops/workspace';
import { checkCommand, lintIssues, RULES_FILE } from './index';

const RULES = `rules:
  - { id: people, unless: { author: ['*[bot]'] }, require: { sections: [Acceptance criteria] } }
  - { id: placed, require: { anyOf: [{ parent: true }, { milestone: true }] } }
  - { id: recent, when: { createdAfter: 2020-06-01 }, require: { title: { notPattern: '(?i)wip' } } }
  - { id: urgent, when: { field: { Severity: Sev1 } }, require: { assignee: true } }
`;
const BOT = 'github-actions[bot]';
const CRITERIA = '### Acceptance criteria\n\nIt is fast.';
const SEV1 = '### Severity\n\nSev1';
const CREATE = 'gh issue create -t Slow -b Very -m v1';
const [OLD, NEW] = ['2020-05-31T23:59:59Z', '2020-06-01T00:00:00Z'];

afterEach(closeScenes);

async function start(rules = RULES) {
  const scene = await startScene();
  const { repo } = scene;
  repo.write(RULES_FILE, rules);
  const hook = async (command: string, changes = {}): Promise<string[]> => {
    const env = { ...repo.env, ...changes };
    const { question } = await checkCommand(findProject(repo.path, env), command, repo.path, env);
    return question?.match(/(?<=^- )\w+/gm) ?? [];
  };
  const lint = async (target: { numbers?: number[]; file?: string }): Promise<string[][]> => {
    const options = {
      cwd: repo.path,
      env: repo.env,
      numbers: [],
      workspace: () => at(repo),
      onProgress: () => undefined,
    };
    const { issues } = await lintIssues({ ...options, ...target });
    return issues.map(({ findings }) => findings.map(({ rule }) => rule));
  };
  const cacheViewer = (viewer: string): void => at(repo).cache.updateFacts(() => ({ viewer }));
  return { ...scene, hook, lint, cacheViewer };
}

describe('the hook', () => {
  it('holds a new issue to all four rules', async () => {
    const { hook } = await start();
    expect(await hook(`gh issue create -t 'WIP: slow' -b '${SEV1}'`)).toEqual(['people', 'placed', 'recent', 'urgent']);
    expect(await hook(`gh issue create -t Slow -b '${SEV1}\n\n${CRITERIA}' -m v1 -a @me`)).toEqual([]);
  });

  it('asks GitHub for the author only if a finding depends on it and none is cached', async () => {
    const { hook, github, cacheViewer } = await start(RULES.replace("'*[bot]'", 'bob'));
    expect(await hook(`gh issue create -t wip -b '${CRITERIA}'`)).toEqual(['placed', 'recent']);
    expect(github.requests).toHaveLength(0);
    expect(await hook(CREATE, github.env('bob'))).toEqual([]);
    expect(github.requests).toHaveLength(1);
    cacheViewer('alice');
    expect(await hook(CREATE)).toEqual(['people']);
    expect(github.requests).toHaveLength(1);
  });

  it("knows an app by its token, though a person's login is cached", async () => {
    const { hook, github, cacheViewer } = await start(RULES.replace('*', 'github-actions'));
    expect(await hook(CREATE, github.env(BOT))).toEqual([]);
    cacheViewer('alice');
    expect(await hook(CREATE, { ...github.env(BOT), GITHUB_ACTIONS: 'true' })).toEqual([]);
    expect(await hook(CREATE, { ...github.env('bob'), GITHUB_ACTIONS: 'true' })).toEqual(['people']);
    expect(await hook(CREATE, { GH_TOKEN: ['ghs', 'expired'].join('_') })).toEqual([]);
  });

  it('takes the author for a person when GitHub cannot say, except in Actions', async () => {
    const { hook, github } = await start();
    expect(await hook(CREATE, { GH_TOKEN: undefined })).toEqual(['people']);
    github.fail({ fault: 'stall' });
    expect(await hook(CREATE)).toEqual(['people']);
    expect(await hook(CREATE, { GH_TOKEN: undefined, GITHUB_ACTIONS: 'true' })).toEqual([]);
  });

  it('does not guess the author of a command that brings its own token', async () => {
    const { hook } = await start();
    expect(await hook(`GH_TOKEN="$BOT_TOKEN" ${CREATE} -t wip`)).toEqual(['recent']);
  });

  it.each([
    ['a token', ['ghp', 'Zq8vLr2Kx9TbWm4Nc7Yd1Hs5Jf3Pg6Ue0AiB'].join('_')],
    ['a value from the environment', 'plumtreeharbourlanternfieldmouse'],
  ])('shows no part of %s that stands where a finding is cut', async (_, secret) => {
    const { repo } = await start(
      `rules: [{ id: a, require: { field: { Severity: Sev1 }, title: { pattern: '^[A-Z]' } } }]`,
    );
    const env = { ...repo.env, GH_TOKEN: secret };
    const after = (words: number): string => `${'so '.repeat(words)}${secret}`;
    const command = [8, 140].map((words) => `gh issue create -t '${after(words)}' -b '### Severity\n${after(28)}'`);
    const verdict = await checkCommand(findProject(repo.path, env), command.join('; '), repo.path, env);
    expect(verdict.question).toContain('needs the answer');
    expect(JSON.stringify(verdict)).not.toContain(secret.slice(0, 8));
  });

  it('compiles again what an earlier release in the same folder cached', async () => {
    const { hook, repo } = await start();
    const { state, checkout } = at(repo);
    const rules = { version: 1, rules: [] };
    const cached = {
      cacheKey: JSON.stringify([__dirname, RULES, []]),
      rules,
      checksum: derivedId(JSON.stringify(rules)),
    };
    state.writeCache(`cache/rules-${derivedId(checkout.root)}.json`, cached);
    expect(await hook(CREATE)).toEqual(['people']);
  });

  it("judges an edit by the issue's own author and date", async () => {
    const { hook, github } = await start();
    github.addIssue({ number: 7, body: CRITERIA, milestone: 'v1', author: BOT, createdAt: OLD });
    github.addIssue({ number: 8, body: CRITERIA, milestone: 'v1', author: 'bob', createdAt: NEW });
    expect(await hook('gh issue edit 7 -t wip -b Short')).toEqual([]);
    expect(await hook('gh issue edit 8 -t wip -b Short', github.env(BOT))).toEqual(['people', 'recent']);
    expect(await hook(`gh issue edit 7 --remove-milestone -b '${SEV1}'`)).toEqual(['placed', 'urgent']);
  });
});

describe('lint', () => {
  it('reads the author and date from GitHub', async () => {
    const { lint, github } = await start();
    github.addIssue({ number: 7, title: 'wip', milestone: 'v1', author: BOT, createdAt: OLD });
    github.addIssue({ number: 8, title: 'wip', body: SEV1, author: null, createdAt: NEW });
    expect(await lint({ numbers: [7, 8] })).toEqual([[], ['people', 'placed', 'recent', 'urgent']]);
  });

  it.each([
    [{ user: { login: 'renovate[bot]', type: 'Bot' }, created_at: OLD }, []],
    [{ user: { login: 'ana', type: 'User' }, created_at: NEW }, ['people', 'recent']],
    [{ author: { login: 'app/renovate', is_bot: true }, createdAt: NEW }, ['recent']],
    [{ author: { login: 'renovate', __typename: 'Bot' } }, []],
    [{ author: { login: 'ana', is_bot: false } }, ['people']],
    [{ author: { login: 'app/', is_bot: true } }, ['people']],
    [{ user: 'ana', milestone: undefined }, ['people', 'placed', 'recent']],
    [{ number: 7, user: null }, ['people']],
    [{ number: 7 }, []],
    [{ state: 'OPEN' }, []],
    [{}, ['people', 'recent']],
  ])('reads the author and date of %j from a file', async (fields, broken) => {
    const { lint, repo } = await start();
    const file = repo.write('issue.json', JSON.stringify({ title: 'wip', body: '', milestone: 'v1', ...fields }));
    expect(await lint({ file })).toEqual([broken]);
  });
});
