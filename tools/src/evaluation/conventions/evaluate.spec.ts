import { createSandbox } from '@issueops/rig';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { evaluateCheck } from './evaluate-check';
import { evaluateRecall } from './evaluate-recall';

const sandbox = createSandbox();
afterAll(() => sandbox.dispose());

const product = sandbox.repo();
const lines = (...values: object[]) => values.map((value) => JSON.stringify(value)).join('\n');
const decisions = [
  { slug: 'cents', what: 'Money is an integer.', tags: ['refund', 'price'], scope: 'cross-issue' },
  { slug: 'utc', what: 'Times are in UTC.', scope: 'cross-issue' },
];
product.write('conventions.json', JSON.stringify({ decisions }));

test('the recall evaluation tells a needed record from another', async () => {
  const prompt = 'Refund the price';
  product.write('tasks.jsonl', lines({ prompt, needs: [1] }, { prompt, needs: [2] }));
  product.write('sessions/one.jsonl', readFileSync(join(__dirname, '../cases/nothing-settled.jsonl'), 'utf8'));
  const { tasks, unrelated } = await evaluateRecall(product.path, { transcripts: join(product.path, 'sessions') });
  expect(tasks).toMatchObject([{ needed: ['1/cents'] }, { recalled: ['1/cents'], needed: [] }]);
  expect(new Set(unrelated.map(({ recalled }) => recalled.length))).toEqual(new Set([0]));
});

test('the check evaluation saves each request, and scores the answers beside them', async () => {
  const files = [{ path: 'a.ts', before: '', after: 'total = 0.1;\n' }];
  product.write('changes.jsonl', lines({ files, breaks: [1] }, { files, breaks: [] }));
  const finding = { ref: '1/cents', file: 'a.ts', line: 1, quote: '0.1', problem: 'A float.' };
  product.write('answers/change-1-1.json', JSON.stringify({ findings: [finding] }));
  const folder = join(product.path, 'answers');
  expect(await evaluateCheck(product.path, { folder })).toEqual({
    changes: [
      { breaks: ['1/cents'], found: ['1/cents'] },
      { breaks: [], found: [] },
    ],
    unanswered: 1,
  });
  expect(readFileSync(join(folder, 'change-2-1.request.json'), 'utf8')).toContain('total = 0.1;');
});
