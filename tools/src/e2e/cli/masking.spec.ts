import type { Decision, MemoryRecord } from '@issueops/records';
import { at, closeScenes, DECIDE, marker, startScene } from '@issueops/scene';
import { takeNotices } from '@issueops/store';

afterEach(closeScenes);

const VALUE = 'Blue-' + 'Heron-71';
const TEXT = `I reset the admin password to ${VALUE}.`;
const masked = (field: string) => [{ field, kinds: ['password'] }];

it('`decide`, `note`, `edit` and `retire` say what kind of secret they masked and where, but never its value', async () => {
  const { github, repo } = await startScene();
  const clean = await repo.cli(['note', 'task', 'Add logout.', '--json']);
  expect(clean.json()).not.toHaveProperty('masked');

  const writes: [string, string[]][] = [
    ['why', ['decide', 'rotate', '--what', 'Rotate it.', '--why', TEXT, '--dry-run']],
    ['why', ['decide', 'rotate', '--what', 'Rotate it.', '--why', TEXT]],
    ['text', ['note', 'learning', TEXT]],
    ['alternatives', ['edit', 'rotate', '--alternative', TEXT]],
    ['reason', ['retire', 'add-logout', '--reason', TEXT]],
  ];
  for (const [field, args] of writes) {
    const result = await repo.cli([...args, '--json']);
    expect(result.code).toBe(0);
    expect(result.json()).toMatchObject({ masked: masked(field) });
    expect(result.stderr).toContain(`"${field}" (password). If that is no secret, reword it`);
    expect(result.stdout + result.stderr).not.toContain(VALUE);
  }
  expect(JSON.stringify(github.requests)).not.toContain(VALUE);
});

it('`capture` says it of each record and of the handoff', async () => {
  const { repo } = await startScene();
  const input = {
    decisions: [{ slug: 'a', what: 'Keep a.' }],
    notes: [{ kind: 'task', text: TEXT }],
    handoff: { next: [TEXT] },
  };
  expect((await repo.cli(['capture', '--close', '--input', JSON.stringify(input)])).json()).toMatchObject({
    records: [
      { message: null },
      { masked: masked('text'), message: expect.stringContaining('issueops edit 132/') },
      { masked: masked('next'), message: expect.stringContaining('close the session again') },
    ],
  });
});

it('`import` says it of the records that it adds', async () => {
  const { repo } = await startScene();
  const file = repo.write('old/0001-rotate.md', `# 1. Rotate\n\n## Context\n\n${TEXT}\n\n## Decision\n\nRotate it.\n`);
  const first = await repo.cli(['import', file, '--json']);
  expect(first.json()).toMatchObject([{ masked: masked('why') }]);
  expect(first.stderr).toContain('"why" (password)');
  expect((await repo.cli(['import', file])).stderr).not.toContain('Masked');
});

it('a record that an earlier release queued unmasked is posted masked, and once', async () => {
  const { github, repo } = await startScene();
  const { ref, status, confirmed, ...entry } = (
    await repo.cli([...DECIDE, '--dry-run', '--json'])
  ).json() as MemoryRecord & Decision;
  at(repo).outbox.save({ entry: { ...entry, why: TEXT } });
  expect(await repo.cli([...DECIDE, '--why', TEXT])).toMatchObject({ code: 0, stdout: `Skipped ${ref}\n` });
  await repo.cli(['sync']);
  expect(github.comments(132)).toMatchObject([{ body: expect.stringContaining('password to [redacted].') }]);
  expect(at(repo).outbox.all()).toEqual([]);
});

it('a comment that holds a secret is shown masked, is not said to have been masked, and keeps it through an edit', async () => {
  const { github, repo } = await startScene();
  github.addComment(132, { body: marker('rotate', 'Rotate it.', TEXT) });
  const rest = ['--alternative', 'Nothing -> too slow', '--consequences', 'Few.'];
  const again = await repo.cli(['decide', 'rotate', '--what', 'Rotate it.', '--why', TEXT, ...rest]);
  expect(again).toMatchObject({ stdout: 'Skipped 132/rotate\n', stderr: '132/rotate is already recorded.\n' });
  expect((await repo.cli(['show', 'rotate'])).stdout).toContain('password to [redacted].');
  expect((await repo.cli(['edit', 'rotate', '--why', TEXT])).stderr).toContain('what looks like a secret is masked');
  await repo.cli(['edit', 'rotate', '--what', 'Rotate it monthly.']);
  expect(github.comments(132)).toMatchObject([{ body: expect.stringMatching(`monthly[^]*${VALUE}`) }]);
});

it('an automatic post with a mask in it leaves a notice for the next session', async () => {
  const { repo } = await startScene();
  const { ref, status, confirmed, ...entry } = (
    await repo.cli([...DECIDE, '--why', TEXT, '--dry-run', '--json'])
  ).json() as MemoryRecord & Decision;
  await repo.cli(['use', '132']);
  at(repo).outbox.save({ entry, unapproved: true });
  await repo.cli(['sync']);
  expect(takeNotices(at(repo).state)).toEqual([expect.stringContaining(`was masked in ${ref}`)]);
});
