import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decide } from '@issueops/record-log/testing';
import { bash, tool } from '../../rig';
import { DECISION, useStage, visit } from './stage';

const stage = useStage();
const FIX = 'Start Redis with docker compose first.';
const failing = (where: string) => bash(`echo "${where}: Error: connect ECONNREFUSED 127.0.0.1:6379" >&2; exit 1`);
const times = (text: string, part: string) => text.split(part).length - 1;

it('a covered file and a known error each put their record, from a closed issue, in the next request, once', async () => {
  const { github, repo, model } = stage;
  github.addIssue({ number: 90, title: 'Sessions', state: 'closed' });
  await repo.cli([
    'decide',
    DECISION.slug,
    '--issue',
    '90',
    '--what',
    DECISION.what,
    '--why',
    DECISION.why,
    '--path',
    'src/auth/**',
  ]);
  await repo.cli([
    'note',
    'fix',
    FIX,
    '--issue',
    '90',
    '--error',
    'src/a.ts:1:2: Error: connect ECONNREFUSED 127.0.0.1:6379',
  ]);
  const teammate = repo.clone({ env: github.env('bob') });
  await teammate.cli(['sync']);
  const read = (file: string) => tool('Read', { file_path: teammate.write(file, 'export {};\n') });

  const turns = [
    read('src/cart.ts'),
    [read('src/auth/a.ts'), read('src/auth/b.ts')],
    read('src/auth/c.ts'),
    failing('lib/x.ts:80:3'),
    failing('y.ts:9:1'),
    'Done.',
  ];
  await visit(teammate, model, { turns });
  // The briefing has it too, since the files are new on this branch.
  expect(model.requests.map(({ text }) => times(text, DECISION.why))).toEqual([1, 1, 2, 2, 2, 2]);
  expect(model.requests.map(({ text }) => times(text, FIX))).toEqual([0, 0, 0, 0, 1, 1]);
});

it('an edit that adds forbidden text puts the decision and its reason in the next request, and a clean one nothing', async () => {
  const { repo, model } = stage;
  stage.github.addIssue({ number: 90, title: 'Dates' });
  const why = 'The old library weighs 70 KB.';
  await decide(repo, { slug: 'date-fns', what: 'Use date-fns.', why, paths: ['src'], forbid: ['moment'] }, 90);
  const file_path = repo.write('src/a.ts', `// a moment\n${'const filler = 1;\n'.repeat(1200)}let a;\n`);
  const edit = (old_string: string, new_string: string) => tool('Edit', { file_path, old_string, new_string });
  const turns = [
    tool('Read', { file_path }),
    edit('// a moment', '// a moment of momentum'),
    tool('Write', { file_path, content: `// a moment\n${'const filler = 2;\n'.repeat(1200)}let a;\n` }),
    edit('let a;', 'let a = mom();'),
    edit('om()', 'oment()'),
    tool('Write', { file_path: join(repo.path, 'src/b.ts'), content: "import 'moment';\n" }),
    tool('Write', { file_path: join(repo.path, 'docs/b.md'), content: 'No moment here.\n' }),
    'Done.',
  ];
  await visit(repo, model, { turns });
  // The briefing and the Read have both shown it before the first edit.
  expect(model.requests.map(({ text }) => times(text, why))).toEqual([1, 2, 2, 2, 2, 3, 4, 4]);
  expect(readFileSync(file_path, 'utf8')).toContain('moment();');
});

it('a task brings the decision that rejects it, and a command that exits 0 the fix for its error', async () => {
  const { repo, model } = stage;
  stage.github.addIssue({ number: 90, title: 'Storage' });
  await decide(
    repo,
    { slug: 'use-postgres', what: 'Store carts in Postgres.', alternatives: ['MongoDB -> no joins'] },
    90,
  );
  await repo.cli(['note', 'fix', FIX, '--issue', '90', '--error', 'Error: connect ECONNREFUSED 127.0.0.1:6379']);
  const piped = bash('(echo "Error: connect ECONNREFUSED 127.0.0.1:6379"; exit 1) | tail');
  await visit(repo, model, { prompt: 'Move the wish list to MongoDB', turns: [piped, 'Done.'] });
  expect(model.requests.map(({ text }) => [times(text, 'no joins'), times(text, FIX)])).toEqual([
    [1, 0],
    [1, 1],
  ]);
});
