import { decision, handoff, note } from '../fixtures/entries';
import { cleanEntry, NOT_RECORDED } from '.';

it('text is made plain, lists are made of lines, and empty fields say so', () => {
  const dirty = decision('d', {
    what: ' a\r\n\x1B[1mb\u200B\u200D\uD83D ',
    why: '\uFEFF',
    alternatives: ['x\ny', ' '],
  });
  expect(cleanEntry(dirty)).toMatchObject({ what: 'a\nb\u200D\uFFFD', why: NOT_RECORDED, alternatives: ['x y'] });
});

it('a secret is masked in every field', () => {
  const secret = 'plum-tree-4471';
  const list = [secret];
  const evidence = { sessionId: 's', uuid: 'u', quote: secret, by: 'user' } as const;
  const entries = [
    decision('d', { what: secret, why: secret, alternatives: list, consequences: secret, tags: list, paths: list }),
    note('n', { text: secret, error: secret, source: secret, evidence }),
    handoff('h', { summary: secret, branch: secret, done: list, next: list, deadEnds: list, files: list }),
    handoff('h', { commits: [{ sha: 'ab12', subject: secret }], checks: [{ command: secret, passed: true }] }),
  ];
  expect(JSON.stringify(entries.map((entry) => cleanEntry(entry, list)))).not.toContain(secret);
});
