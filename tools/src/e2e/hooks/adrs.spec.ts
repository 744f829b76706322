import type { Checkout } from '@issueops/rig';
import { closeScenes, startScene } from '@issueops/scene';
import { adr, KAFKA, POSTGRES, WHY_POSTGRES, withAdrs } from './adrs';
import { startSession } from './scene';

afterEach(closeScenes);

const told = async (repo: Checkout, prompt: string) => (await repo.hook('UserPromptSubmit', { prompt })).context;

it('counts the ADRs in a briefing, and shows those that bear on its issue', async () => {
  const { repo, github } = await startScene({ repo: { branch: 'main' } });
  withAdrs(repo);
  const onMain = (await startSession(repo)).context;
  expect(onMain).toContain('1 ADR in force in docs/adr.');
  expect(onMain).not.toContain('ledger');

  github.addIssue({ number: 140, title: 'Move the ledger to a new Postgres cluster, and its events to Kafka' });
  repo.git('switch', '--quiet', '--create', 'feat/140-ledger');
  const { context } = await startSession(repo);
  expect(context).toMatch(/ADRs that bear on this work.*\n- adr\/keep-the-ledger-in-postgres \(docs\/adr\/0002/);
  expect(context).toContain(WHY_POSTGRES);
  expect(context).not.toContain('send-events-through-kafka');
});

it('brings an ADR with the prompt that needs it, and a proposal only as an answer, marked', async () => {
  const { repo } = await startScene();
  await startSession(withAdrs(repo));
  expect(await told(repo, 'Add a dark theme to the profile page')).toBe('');
  expect(await told(repo, 'Publish the audit events to Kafka topics')).toBe('');
  expect(await told(repo, 'what did we decide about Kafka?')).toMatch(/through-kafka.* It is only proposed\./);
  expect(await told(repo, 'Move the ledger to MongoDB')).toMatch(/^- adr\/keep-the-ledger-in-postgres \(docs/m);
});

it('sees at the next prompt that an ADR has changed', async () => {
  const { repo } = await startScene();
  await startSession(withAdrs(repo));
  await told(repo, 'Add a dark theme to the profile page');
  repo.write(POSTGRES, adr('2. Keep the ledger in Postgres', 'Deprecated', 'We use double entry.'));
  repo.write('docs/adr/0004-sqlite.md', adr('4. Keep the ledger in SQLite', 'Accepted', 'The ledger is one file.'));
  const context = await told(repo, 'Move the ledger from SQLite to Postgres');
  expect(context.match(/^- \S+/gm)).toEqual(['- adr/keep-the-ledger-in-sqlite']);
});

describe('a session that was told of an ADR', () => {
  const deprecate = (repo: Checkout) =>
    repo.write(POSTGRES, adr('2. Keep the ledger in Postgres', 'Deprecated', 'We use double entry.', WHY_POSTGRES));
  const briefed = async () => {
    const { repo, github } = await startScene({ repo: { branch: 'feat/140-ledger' } });
    github.addIssue({ number: 140, title: 'Move the ledger to a new Postgres cluster' });
    await startSession(withAdrs(repo));
    await repo.settled();
    await told(repo, 'Add a dark theme to the profile page');
    return repo;
  };

  it('by its briefing hears once that it has ended, even if a command saw the change first', async () => {
    const repo = await briefed();
    deprecate(repo);
    await repo.cli(['search', 'ledger']);
    expect(await told(repo, 'go on')).toMatch(/No longer in force\n- adr\/keep-the-ledger-in-postgres is archived/);
    expect(await told(repo, 'go on')).toBe('');
  });

  it('by a prompt hears that it has ended, or that a proposal was accepted', async () => {
    const { repo } = await startScene();
    await startSession(withAdrs(repo));
    await told(repo, 'Move the ledger to MongoDB');
    await told(repo, 'what did we decide about Kafka?');
    deprecate(repo);
    repo.write(KAFKA, adr('3. Send events through Kafka', 'Accepted', 'We publish events to Kafka topics.'));
    expect(await told(repo, 'Move the ledger to a new Postgres cluster')).toMatch(/in-postgres is archived/);
    expect(await told(repo, 'Move the ledger to a new Postgres cluster')).toBe('');
    expect(await told(repo, 'Publish the audit events to Kafka topics')).toContain('adr/send-events-through-kafka');
  });

  it('passes it to a subagent after another ADR was written in the same turn', async () => {
    const repo = await briefed();
    repo.write('docs/adr/0004-pnpm.md', adr('4. Install with pnpm', 'Accepted', 'We install with pnpm.'));
    const { context } = await repo.hook('SubagentStart', { agent_id: 'one', agent_type: 'general-purpose' });
    expect(context).toContain('adr/keep-the-ledger-in-postgres');
  });
});

it('briefs on the ADRs when the state folder cannot be written', async () => {
  const { repo } = await startScene({ repo: { remote: null, branch: 'main' } });
  withAdrs(repo).write('.git/issueops', 'A file is in the way.');
  expect((await repo.hook('SessionStart')).context).toContain('1 ADR in force in docs/adr.');
});

it('leaves a large collection to the background, and says so meanwhile', async () => {
  const { repo } = await startScene();
  for (let at = 10; at < 30; at++)
    repo.write(`docs/adr/00${at}.md`, adr(`${at}. Rule ${at}`, 'Accepted', 'We follow it.\n\n'.repeat(6000)));
  expect((await withAdrs(repo).hook('SessionStart')).context).toContain('ADRs in docs/adr are being indexed');
  await repo.settled();
  expect(await told(repo, 'Move the ledger to MongoDB')).toContain('adr/keep-the-ledger-in-postgres');
});

describe('the first session in a clone', () => {
  const greetingOf = async (repo: Checkout, session_id: string) =>
    (await repo.hook('SessionStart', { session_id })).stdout;

  it('says what the repository has, once', async () => {
    const { repo } = await startScene({ repo: { branch: 'main' } });
    withAdrs(repo).write('.github/ISSUE_TEMPLATE/bug.md', 'Steps');
    for (const id of ['one', 'two']) repo.write(repo.transcriptPath(id), '');
    for (let at = 0; at < 50; at++) repo.git('commit', '--quiet', '--allow-empty', '--message', 'Work');
    expect(await greetingOf(repo, 'first')).toMatch(
      /the 3 ADRs in docs\/adr .*\/issueops:setup.* 2 earlier sessions, issue and pull request threads, issue forms/,
    );
    expect(await greetingOf(repo, 'second')).not.toContain('/issueops:setup');
  });

  it("keeps a folder's name from driving the terminal", async () => {
    const { repo } = await startScene({ repo: { branch: 'main' } });
    repo.write('docs/a\u001B[2J\nb/adr/0001-pnpm.md', adr('1. Install with pnpm', 'Accepted', 'We do.'));
    expect(await greetingOf(repo, 'first')).toContain('the 1 ADR in docs/a b/adr when');
  });

  it('says nothing of a new repository to a user who knows the plugin', async () => {
    const { repo } = await startScene({ repo: { branch: 'main' } });
    expect(await greetingOf(repo, 'first')).toContain('/issueops:setup');
    expect(await greetingOf(repo.clone({ env: { HOME: repo.home } }), 'second')).not.toContain('systemMessage');
  });
});
