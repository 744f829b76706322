import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSandbox, startModel, WORKSPACE_ROOT } from '@issueops/rig';
import { evaluate } from './evaluate';

const CASES = { transcripts: join(__dirname, 'cases'), labels: join(__dirname, 'cases/labels.jsonl') };
const folder = mkdtempSync(join(tmpdir(), 'evaluation-'));
afterAll(() => rmSync(folder, { recursive: true }));

const cite = (quote: string) => ({ kind: 'directive', statement: quote, quote });
/** One that is labelled, one that is said and not labelled, and one that is invented. */
const ANSWER = { proposals: ['Never use floats for money.', 'Order exports time out', 'Deploy on Fridays.'].map(cite) };

test('the command scores the detectors on the shipped cases, and lists what they get wrong', async () => {
  const sandbox = createSandbox();
  try {
    const args = ['run', '--silent', 'evaluate:extraction', '--', '--verbose'];
    const { code, stdout } = await sandbox.repo().run('npm', args, { cwd: WORKSPACE_ROOT });
    expect(code).toBe(0);
    expect(stdout).toContain('holds 100.0% of the labelled quotes');
    expect(stdout).toMatch(/japanese.jsonl +precision 1.00 \(2\/2\) +recall 1.00/);
    expect(stdout).toMatch(/korean.jsonl +precision 1.00 \(2\/2\) +recall 1.00/);
    expect(stdout).toMatch(/nothing-settled.jsonl +precision +- \(0\/0\)/);
    expect(stdout).toMatch(/directives +precision 1.00 \(3\/3\)\n.*\nuser-choices +precision 1.00 \(1\/1\)/);
    expect(stdout).toContain('missed: The cart goes in Postgres after all.');
  } finally {
    await sandbox.dispose();
  }
});

test.each(['api', 'batch'] as const)('%s is scored on the proposals whose quotes are real', async (backend) => {
  const model = await startModel({
    answer: ({ text }) => ({ value: text.includes('Order exports') ? ANSWER : { proposals: [] } }),
  });
  try {
    const source = { backend, model: 'claude-haiku-5-5', maxCost: 1, env: { ...model.env, ISSUEOPS_POLL_MS: '1' } };
    const report = await evaluate({ ...CASES, source });
    expect(report).toMatchObject({ drafts: 2, precision: 0.5, found: 1, labels: 8 });
    expect(report.problems).toEqual([expect.stringContaining('Deploy on Fridays.')]);
    expect(report.dollars).toBeGreaterThan(0);
  } finally {
    await model.close();
  }
});

test('requests that were answered some other way are scored, and the other files are left out', async () => {
  await evaluate({ ...CASES, source: 'offline', writeRequests: folder });
  const request = readdirSync(folder)
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')) as { id: string; file: string })
    .find(({ file }) => file === 'settled.jsonl');
  expect(request).toMatchObject({ text: expect.stringContaining('Order exports'), schema: { type: 'object' } });

  writeFileSync(join(folder, `${request?.id}.json`), JSON.stringify(ANSWER));
  const { files } = await evaluate({ ...CASES, source: { answers: folder } });
  expect(files).toMatchObject([{ file: 'settled.jsonl', drafts: 2, hits: 1, labels: 3, found: 1 }]);
});

test('a bad label is named by its line', async () => {
  const labels = join(folder, 'labels.jsonl');
  writeFileSync(labels, '\r\n{"file": "a.jsonl"}\r\n');
  await expect(evaluate({ ...CASES, labels, source: 'offline' })).rejects.toThrow('Line 2 of');
  rmSync(labels);
});
