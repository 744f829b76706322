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
  expect(model.requests.map(({ text }) => times(text, DECISION.why))).toEqual([0, 0, 1, 1, 1, 1]);
  expect(model.requests.map(({ text }) => times(text, FIX))).toEqual([0, 0, 0, 0, 1, 1]);
});
