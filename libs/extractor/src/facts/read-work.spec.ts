import { bash, call, edit, record, recorded, removeSaved, ROOT, save } from '../../fixtures/made-up';
import { mergeFacts } from './merge-facts';
import { readWork } from './read-work';

afterAll(removeSaved);

const workOf = (...records: object[][]) => readWork(save(records.flat()), { roots: [ROOT] }).work;
const checksOf = (...records: object[][]) =>
  workOf(edit(`${ROOT}/a`), ...records)[0]!.checks.map(({ command, passed }) => `${passed ? '+' : '-'}${command}`);
const feat = { gitBranch: 'feat' };

test('a recorded session gives its file, commit and last check, even after the checkout moved', () => {
  expect(readWork(recorded('02-error-fix-commit'), { roots: ['/elsewhere'] }).work).toMatchObject([
    {
      branch: 'feat/132-cart-totals',
      files: ['src/cart.js'],
      commits: [{ sha: '16d5a03', subject: 'fix(cart): sum line items in cents' }],
      checks: [{ command: 'npm test', passed: true }],
    },
  ]);
});

test('a missing file throws ENOENT', () => {
  expect(() => readWork(recorded('absent'), { roots: [] })).toThrow(/ENOENT/);
});

test('failed edits and work outside the project do not count', () => {
  const failed = call('Edit', { file_path: `${ROOT}/a` }, 'not found', true);
  expect(workOf(failed, edit(`${ROOT}ping/a`), bash('cd /tmp/x && git commit -m x', '[main abc1234] x'))).toEqual([]);
});

test("PowerShell's commits count unless they are made elsewhere, and a check that it cannot find does not", () => {
  const run = (command: string, output: string, failed = false) => call('PowerShell', { command }, output, failed);
  const work = workOf(
    run('Set-Location -Path /tmp/x; git commit -m x', '[main abc1234] x'),
    run("git.exe commit -m 'y'", '[main def5678] y'),
    run('pytest', "Exit code 1\npytest: The term 'pytest' is not recognized as a name of a cmdlet", true),
  );
  expect(work).toMatchObject([{ commits: [{ sha: 'def5678' }], checks: [] }]);
});

test('a command of up to 100 steps is read', () => {
  const script = (steps: number) => bash(`${'true && '.repeat(steps - 1)}npm test`, '');
  expect([checksOf(script(100)), checksOf(script(101))]).toEqual([['+npm test'], []]);
});

test.each(['$(', '"$(', '<(', '<<a ', '(', '{ ', '${', '`', 'if ', 'a|'])(
  'a command that is a flood of %j is skipped',
  (unit) => {
    expect(checksOf(bash(unit.repeat(100_000 / unit.length)), bash('npm test'))).toEqual(['+npm test']);
  },
);

test('a Windows path is relative to the longest root', () => {
  const path = save(edit('c:\\Shop\\tree\\src\\a.ts', { cwd: 'C:\\shop', gitBranch: 'HEAD' }));
  const { work } = readWork(path, { roots: ['C:\\shop', 'C:\\shop\\tree'] });
  expect(work).toMatchObject([{ branch: null, files: ['src/a.ts'] }]);
});

test('edits follow a commit to its branch, even when the recorded branch is stale', () => {
  const work = workOf(edit('a'), bash('git switch feat && git commit -am x', '[feat abc1234] x'), edit('b'));
  expect(work).toMatchObject([{ branch: 'feat', files: ['a', 'b'] }]);
});

test('edits left on another branch stay there', () => {
  const work = workOf(edit('a'), edit('b', feat), bash('git commit -am x', '[feat abc1234] x', false, feat));
  expect(work.map(({ files }) => files)).toEqual([['a'], ['b']]);
});

test('an amend replaces its commit, a quiet one has no sha and a failed one is left out', () => {
  const [work] = workOf(
    bash('git commit -m one', '[main 1111111] one'),
    bash('git commit --amend -m two && git push', 'Exit code 1\n[main 2222222] two\nfatal: no remote', true),
    bash(`git commit -q -m "$(cat <<'EOF'\nit's "three" :)\n\nbody\nEOF\n)"`),
    bash('git commit -m four | tail', 'nothing to commit'),
    bash('git commit -m five', 'Exit code 1', true),
  );
  expect(work!.commits).toEqual([
    { sha: '2222222', subject: 'two' },
    { sha: '', subject: `it's "three" :)` },
  ]);
});

test('subagents count wherever they are recorded, and only once', () => {
  const filed = edit('filed');
  const nested = edit('nested').map((message) => ({ type: 'progress', data: { type: 'agent_progress', message } }));
  const path = save([...nested, ...edit('inline', { isSidechain: true }), record('assistant', 'Done')]);
  save(filed, path.replace('.jsonl', '/subagents/agent-1.jsonl'));
  const { work, offset } = readWork(path, { roots: [ROOT] });
  expect(work[0]!.files).toEqual(['filed', 'nested', 'inline']);
  expect(readWork(path, { roots: [ROOT], from: offset })).toEqual({ work: [], offset });
});

test.each<[string, string, boolean, string[]]>([
  ['cd web && CI=1 timeout 60 npm test 2>&1 | tail -5', '1 failed, 3 passed', false, ['-npm test']],
  ['cargo test || true', 'test result: ok. 3 passed; 0 failed', false, ['+cargo test']],
  ['go test ./... | grep Cart', '', false, []],
  ['go test ./... | head -2', 'ok  a\nok  b', false, []],
  ['npx tsc --noEmit | head', '', false, ['+npx tsc --noEmit']],
  ['npx tsc > log; echo', '', false, []],
  ['npm run lint && npm test', 'Exit code 1\n2 failed', true, ['-npm test', '+npm run lint']],
  ['npm run build && npm test | tail', '', false, ['+npm run build']],
  ['npm ci && npm test', 'Exit code 1\nnpm error code EUSAGE', true, []],
  ['pytest', 'Exit code 127\npytest: command not found', true, []],
  ['pytest', 'Command running in background with ID: 1', false, []],
  ['pytest', "The user doesn't want to proceed", true, []],
  [`pytest ${ROOT}/tests -c /home/dev/x.ini`, '', false, ['+pytest tests -c ~/x.ini']],
  ['./gradlew :app:test', 'Exit code 1', true, ['-./gradlew :app:test']],
  ['(npx tsc) > log; true', '', false, []],
  ['if true; then npm test; fi', '', false, []],
  ['for x in a b; do npm test; done', '1 failed', false, ['-npm test']],
  ['(cd web && npm test) && echo done', '', false, ['+npm test']],
  ['npm test &', '', false, []],
  ['cd web\r\n.\\gradlew test\r\n', '', false, ['+.\\gradlew test']],
  ['$env:CI="1"; & npm test', '', false, ['+npm test']],
  ['npm ci; if ($?) { npm test }', '3 passed', false, ['+npm test']],
  ['echo "a; npm test"; grep pytest x; cat <<EOF\nnpm test\nEOF', '1 passed', false, []],
])('the checks in %j are judged truthfully', (command, output, failed, expected) => {
  expect(checksOf(bash(command, output, failed))).toEqual(expected);
});

test('a broad pass clears a narrow failure, but a narrow pass does not clear a broad one', () => {
  expect(checksOf(bash('pytest t/a.py -x', '', true), bash('uv run pytest t/'))).toEqual(['+uv run pytest t/']);
  expect(checksOf(bash('pytest', '', true), bash('pytest t/a.py'))).toEqual(['-pytest', '+pytest t/a.py']);
});

test('a plain pass does not clear the failure of a stricter run', () => {
  const checks = checksOf(bash('mypy --strict', '', true), bash('mypy'));
  expect(checks).toEqual(['-mypy --strict', '+mypy']);
});

test('merged facts keep each file and commit once, and the later result of a check', () => {
  const commits = [{ sha: 'abc1234', subject: 'x' }];
  const earlier = { files: ['a'], commits, checks: [{ command: 'npm test -- cart', passed: false }] };
  const later = { files: ['a', 'b'], commits, checks: [{ command: 'npm run test', passed: true }] };
  expect(mergeFacts(earlier, later)).toEqual(later);
});
