import type { MemoryRecord } from '@issueops/records';
import type { Checkout } from '@issueops/rig';
import { closeScenes, startScene, writesTo } from '@issueops/scene';
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { adr, KAFKA, POSTGRES, withAdrs } from '../hooks/adrs';

afterEach(closeScenes);

const local = async () => withAdrs((await startScene({ repo: { remote: null, branch: 'main' } })).repo);
const records = async (repo: Checkout, ...args: string[]) =>
  (await repo.cli([...args, '--json'])).json<MemoryRecord[]>();
const statuses = async (repo: Checkout) =>
  Object.fromEntries((await records(repo, 'list', '--all', '--status', 'all')).map(({ ref, status }) => [ref, status]));

it('finds, lists and shows ADRs with nothing imported, stored or posted', async () => {
  const { repo, github } = await startScene();
  withAdrs(repo);
  expect((await repo.cli(['search', 'ledger', 'transactions'])).stdout).toMatch(
    /^adr\/keep-the-ledger-in-postgres +decision .*\[docs\/adr\/0002-postgres.md\]/,
  );
  const shown = (await repo.cli(['show', 'keep-the-ledger-in-postgres'])).stdout;
  expect(shown).toContain('2024-02-01');
  expect(shown).toMatch(/History:\n.*adr\/keep-the-ledger-in-mongodb.*superseded/);
  expect(await statuses(repo)).toEqual({
    'adr/keep-the-ledger-in-mongodb': 'superseded',
    'adr/keep-the-ledger-in-postgres': 'active',
    'adr/send-events-through-kafka': 'proposed',
  });
  await repo.cli(['sync']);
  expect(writesTo(github)).toEqual([]);
  expect((await repo.cli(['export', '--format', 'json'])).stdout).not.toContain('ledger');
});

it('shows an ADR by its file, from any folder, and names the entries of a file that holds several', async () => {
  const repo = await local();
  const ref = 'adr/keep-the-ledger-in-postgres';
  for (const [path, cwd] of [
    [POSTGRES, '.'],
    [`./${POSTGRES}`, '.'],
    ['0002-postgres.md', 'docs/adr'],
  ] as const)
    expect((await repo.cli(['show', path, '--json'], { cwd })).json()).toMatchObject({ ref });

  repo.write('.claude/settings.json', JSON.stringify({ issueops: { adr: { paths: ['DECISIONS.md'] } } }));
  repo.write('DECISIONS.md', '# Decisions\n\n## Use pnpm\n\nIt is quick.\n\n## Use Vite\n\nIt is quick too.\n');
  expect((await repo.cli(['show', 'DECISIONS.md'])).stderr).toContain('could be any of adr/use-vite, adr/use-pnpm');
});

it('never lists a proposal as in force, and says that an ADR has no date', async () => {
  const repo = await local();
  expect((await records(repo, 'list')).map(({ ref }) => ref)).toEqual(['adr/keep-the-ledger-in-postgres']);
  expect((await repo.cli(['search', 'kafka'])).stdout).toContain('[proposed, ');
  expect((await repo.cli(['show', 'adr/send-events-through-kafka'])).stdout).toMatch(/, proposed, .*\nundated\n/);
});

it('follows an edit, a new file, a deletion and a switch of branch', async () => {
  const repo = await local();
  repo.commit('Add ADRs');
  await statuses(repo);
  repo.git('switch', '--quiet', '--create', 'events');
  repo.write(KAFKA, readFileSync(join(repo.path, KAFKA), 'utf8').replace('Proposed', 'Accepted'));
  expect(await statuses(repo)).toMatchObject({ 'adr/send-events-through-kafka': 'active' });
  repo.write('docs/adr/0004-pnpm.md', adr('4. Install with pnpm', 'Accepted', 'We install with pnpm.'));
  rmSync(join(repo.path, POSTGRES));
  expect(await records(repo, 'search', 'pnpm')).toHaveLength(1);
  expect(await statuses(repo)).not.toHaveProperty(['adr/keep-the-ledger-in-postgres']);
  repo.commit('Change ADRs');

  const main = repo.worktree('main');
  expect([await records(main, 'search', 'pnpm'), await records(repo, 'search', 'pnpm')]).toMatchObject([[], [{}]]);
});

it.each([
  ['doc/architecture/decisions', {}],
  ['ADRs', {}],
  ['docs/dev/Decision-Records', {}],
  ['notes/why', { '.adr-dir': '\uFEFFnotes/why/\r\n' }],
  ['packages/api/why', { '.claude/settings.json': '{"issueops": {"adr": {"paths": ["./packages\\\\api/why/"]}}}' }],
])('reads the folder %s', async (folder, files) => {
  const { repo } = await startScene({ repo: { remote: null } });
  for (const [file, text] of Object.entries<string>(files)) repo.write(file, text);
  repo.write(`${folder}/0001-pnpm.md`, adr('1. Install with pnpm', 'Accepted', 'We install with pnpm.'));
  repo.write(`${folder}/README.md`, '# Decisions\n\nThe list of our decisions, such as pnpm.\n');
  repo.write('docs/guide/pnpm.md', '# How to use pnpm\n\nRun it.\n');
  expect(await records(repo, 'search', 'pnpm')).toMatchObject([{ source: `${folder}/0001-pnpm.md`, delivery: 'file' }]);
});

it('finds an ADR by the number in its file name', async () => {
  const repo = await local();
  repo.write('docs/adr/0017-pnpm.md', adr('Install with pnpm', 'Accepted', 'We install with pnpm.'));
  for (const words of ['ADR-0017', 'adr 17'])
    expect((await records(repo, 'search', words))[0]).toMatchObject({ ref: 'adr/install-with-pnpm' });
});

it("searches another repository's ADRs after they have changed", async () => {
  const { repo } = await startScene();
  await withAdrs(repo).cli(['sync']);
  const other = repo.clone({ env: { HOME: repo.home } });
  repo.write('docs/adr/0004-pnpm.md', adr('4. Install with pnpm', 'Accepted', 'We install with pnpm.'));
  expect(await records(other, 'search', '--all-repos', 'pnpm')).toMatchObject([{ ref: 'adr/install-with-pnpm' }]);
});

it('lists an ADR on one line, whatever its file is called', async () => {
  const repo = await local();
  repo.write('docs/adr/0004-a\nb.md', adr('4. Install with pnpm', 'Accepted', 'We install with pnpm.'));
  expect((await repo.cli(['search', 'pnpm'])).stdout).toContain('[docs/adr/0004-a b.md]');
});

it('has setup suggest a folder of reStructuredText that is not read', async () => {
  const repo = await local();
  repo.write('billing/docs/decisions/0001-tax.rst', 'Tax\n===\n\nWe round up.\n');
  repo.commit('Add ADRs');
  expect((await repo.cli(['setup'])).stdout).toContain('billing/docs/decisions may hold decisions');
});

it('reads none when adr.paths is empty', async () => {
  const repo = await local();
  repo.settings({ adr: { paths: [] } });
  expect(await statuses(repo)).toEqual({});
});

it('reads nothing outside the work tree, and names each path that it cannot use', async () => {
  const { repo } = await startScene({ repo: { remote: null } });
  const outside = join(repo.home, 'private');
  repo.write(join(outside, '0001-salaries.md'), adr('1. Raise salaries', 'Accepted', 'We raise salaries.'));
  repo.write('docs/adr/0001-pnpm.md', adr('1. Install with pnpm', 'Accepted', 'We install with pnpm.'));
  symlinkSync(outside, join(repo.path, 'linked'));
  symlinkSync(join(outside, '0001-salaries.md'), join(repo.path, 'docs/adr/0002-salaries.md'));
  repo.settings({ adr: { paths: [outside, 'linked', 'docs/ard', 'docs/adr'] } });

  const { stdout, stderr } = await repo.cli(['search', 'salaries', 'pnpm']);
  expect(stdout).toMatch(/^adr\/install-with-pnpm .*\n$/);
  expect(stderr).toMatch(/outside the work tree.*`issueops doctor` names 2 other problems/);
  expect((await repo.cli(['doctor'])).stdout).toMatch(
    /warning +adrs +"docs\/ard" in issueops.adr.paths .*does not exist/,
  );
});

it('has doctor name what it skipped or guessed', async () => {
  const repo = await local();
  repo.write('docs/adr/template.md', adr('Title', 'Proposed', 'What?'));
  repo.write('docs/adr/0004-hosting.pdf', '%PDF');
  repo.write('docs/adr/0005-cdn.md', adr('5. Use a CDN', 'Percolating', 'We use a CDN.', 'It is far.', '2024-03-01'));
  const lines = (await repo.cli(['doctor'])).stdout.split('\n').filter((line) => line.includes(' adrs '));
  expect(lines).toEqual([
    expect.stringContaining('4 ADRs in docs/adr, 2 in force.'),
    expect.stringMatching(/Skipped .*0004-hosting.pdf/),
    expect.stringMatching(/Skipped .*template.md/),
    expect.stringMatching(/0003-kafka.md: No date was found/),
    expect.stringMatching(/0005-cdn.md: .*Percolating/),
  ]);
});

it('masks a secret in an ADR', async () => {
  const repo = await local();
  const token = `ghp_${'a1B2'.repeat(9)}`;
  repo.write('docs/adr/0004-ci.md', adr('4. Deploy from CI', 'Accepted', `We deploy with ${token}.`));
  const { stdout } = await repo.cli(['show', 'adr/deploy-from-ci']);
  expect(stdout).toContain('We deploy with');
  expect(stdout).not.toContain(token);
});

it('does not read back the ADRs that it exported', async () => {
  const { repo } = await startScene({ repo: { remote: null, branch: 'main' } });
  await repo.cli(['decide', 'pnpm', '--what', 'Install with pnpm.', '--why', 'It is faster.']);
  expect(await repo.cli(['export', '--format', 'adr', '--output', 'docs/adr'])).toMatchObject({ code: 0 });
  expect(await statuses(repo)).toEqual({ 'repo/pnpm': 'active' });
});

it.each([
  ['retire', 'adr/keep-the-ledger-in-postgres'],
  ['edit', 'keep-the-ledger-in-postgres', '--why', 'No reason.'],
  ['decide', 'sqlite', '--what', 'SQLite.', '--why', 'Small.', '--supersedes', 'adr/keep-the-ledger-in-postgres'],
])('refuses to %s an ADR, and names its file', async (...args) => {
  const repo = await local();
  expect(await repo.cli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(POSTGRES) });
});

it('names the ADR that a new decision seems to reverse', async () => {
  const repo = await local();
  const what = 'Keep the ledger in SQLite, not Postgres.';
  const { stderr } = await repo.cli(['decide', 'sqlite', '--what', what, '--why', 'It is small.']);
  expect(stderr).toMatch(/seems to reverse adr\/keep-the-ledger-in-postgres.*change the status in docs\/adr\/0002/);
});

it('recovers from a damaged index', async () => {
  const repo = await local();
  await statuses(repo);
  const folder = join(repo.path, '.git/issueops/cache');
  for (const name of readdirSync(folder).filter((each) => each.startsWith('adrs-')))
    writeFileSync(join(folder, name), 'x');
  expect(await records(repo, 'search', 'postgres')).toHaveLength(1);
});

describe('an ADR that was also imported', () => {
  const REF = 'repo/keep-the-ledger-in-postgres';
  const imported = async () => {
    const repo = await local();
    await repo.cli(['import', 'docs/adr']);
    return repo;
  };

  it('shows once under the ref that it had, also after its folder has moved', async () => {
    const repo = await imported();
    repo.commit('Add ADRs');
    for (const move of [() => undefined, () => repo.git('mv', 'docs/adr', 'docs/decisions')]) {
      move();
      expect((await records(repo, 'search', 'ledger')).map(({ ref }) => ref)).toEqual([REF]);
      expect(Object.keys(await statuses(repo))).toHaveLength(3);
      expect((await repo.cli(['show', 'adr/keep-the-ledger-in-postgres'])).stdout).toMatch(new RegExp(`^${REF} `));
    }
  });

  it('takes its text and status from the file', async () => {
    const repo = await imported();
    expect((await repo.cli(['brief'])).stdout).toContain('double entry');
    repo.write(POSTGRES, adr('2. Keep the ledger in Postgres', 'Deprecated', 'We keep it in partitioned tables.'));
    expect(await records(repo, 'search', 'partitioned')).toMatchObject([{ ref: REF, status: 'archived' }]);
    expect(await statuses(repo)).toMatchObject({ [REF]: 'archived' });
    expect((await repo.cli(['brief'])).stdout).not.toMatch(/double entry|partitioned|Kafka/);
  });

  it('says that an edit of its text belongs in the file', async () => {
    const repo = await imported();
    expect((await repo.cli(['edit', REF, '--why', 'It is known.'])).stderr).toContain(`its text from ${POSTGRES}`);
    expect((await repo.cli(['edit', REF, '--tag', 'ledger'])).stderr).toBe('');
  });

  it('stays ended if a person retired it', async () => {
    const repo = await imported();
    await repo.cli(['retire', REF]);
    expect(await records(repo, 'search', 'transactions')).toMatchObject([{ ref: REF, status: 'archived' }]);
  });
});

it('counts a large import in the briefing of the default branch, and does not list it', async () => {
  const { repo } = await startScene({ repo: { remote: null, branch: 'main' } });
  for (let at = 1; at <= 8; at++) repo.write(`old/000${at}.md`, adr(`${at}. Rule ${at}`, 'Accepted', 'We follow it.'));
  await repo.cli(['import', 'old']);
  await repo.cli(['decide', 'pnpm', '--what', 'Install with pnpm.', '--why', 'It is faster.']);
  const { stdout } = await repo.cli(['brief']);
  expect(stdout).toMatch(/Install with pnpm[^]*8 other records for the whole repository not shown/);
  expect(stdout).not.toContain('We follow it');
});
