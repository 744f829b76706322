import { decision, note, ORIGIN } from '../fixtures/entries';
import { COMMENT_LIMIT, fold, isStateBody, parseComment, renderStateBody } from '.';

it('the state body links the active, published decisions and blockers, and holds no record', () => {
  const body = renderStateBody(
    fold([
      decision('a', { what: 'a | b for @bob\n## Decision: x' }),
      decision('private', { delivery: 'local' }),
      note('b', { kind: 'blocker' }),
      note('trivia'),
    ]),
  );
  expect(body).toContain(`| Decision | [\`132/a\`](${ORIGIN.url}) | a \\| b for @\u200Bbob`);
  expect(body).toContain('| Blocker |');
  expect(body).not.toMatch(/private|trivia/);
  expect(parseComment(body, ORIGIN).entries).toEqual([]);
  expect([body, `Mine.\n${body}`].map(isStateBody)).toEqual([true, false]);
});

it('the state body stays within the limit and counts what it leaves out', () => {
  const body = renderStateBody(fold(Array.from({ length: 2000 }, (_, n) => decision(`d${n}`))));
  expect(body.length).toBeLessThanOrEqual(COMMENT_LIMIT);
  expect(body).toContain(`\n${2000 - body.match(/^\| Decision/gm)!.length} more`);
});
