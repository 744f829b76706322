import { edit, record, recorded, removeSaved, ROOT, save } from '../../fixtures/made-up';
import { readSnapshot } from './read-snapshot';

afterAll(removeSaved);

const snapshotOf = (...records: object[]) => readSnapshot(save(records), { roots: [ROOT] });

test('the request outlives a short reply, and an answer shows its question', () => {
  const { request, turns } = readSnapshot(recorded('01-decision'), { roots: [ROOT] });
  expect(request).toMatch(/^Cart totals are off/);
  expect(turns).toContainEqual({ by: 'user', text: 'How should money be represented? → Integer cents' });
});

test('a long turn keeps its closing question, and housekeeping is no turn', () => {
  const { turns, files } = snapshotOf(
    ...edit(`${ROOT}/a.ts`),
    record('assistant', `${'Some detail. '.repeat(99)}A or B?`),
    record('user', 'yes, B'),
    record('user', '<command-name>/compact</command-name>'),
  );
  expect(turns.map(({ text }) => text)).toEqual([expect.stringMatching(/^Some.{300,389}A or B\?$/), 'yes, B']);
  expect(files).toEqual(['a.ts']);
});

test('a secret is masked before the text is cut', () => {
  const secret = 'ghp' + '_' + 'aB3dE6'.repeat(6);
  const snapshot = snapshotOf(record('user', `${'word '.repeat(36)}${secret} ${'word '.repeat(200)}`));
  expect(JSON.stringify(snapshot)).not.toContain('aB3dE6');
});
