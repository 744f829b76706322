import fc from 'fast-check';
import { amendment, decision, handoff, replaces } from '../../fixtures/entries';
import { DELIVERIES, derivedId, fold } from '..';
import type { Entry } from '..';

const statuses = (...entries: Entry[]) => Object.fromEntries(fold(entries).map(({ slug, status }) => [slug, status]));
const day = (number: number) => ({ createdAt: `2026-04-0${number}T00:00:00Z` });
const unsent = { delivery: 'queued', commentId: undefined, url: null } as const;

describe('superseding', () => {
  it('changes only the named one of two decisions about a file', () => {
    const paths = ['a.ts'];
    expect(
      fold([decision('a', { paths }), decision('b', { paths }), decision('c', { paths, links: [replaces('a')] })]),
    ).toMatchObject([
      { status: 'superseded', supersededBy: { id: 'id-c', ref: '132/c' } },
      { status: 'active' },
      { status: 'active' },
    ]);
  });

  it('ignores the link that would close a cycle', () => {
    expect(
      statuses(
        decision('a', { ...day(1), links: [replaces('a'), replaces('b')] }),
        decision('b', { ...day(2), links: [replaces('c')] }),
        decision('c', { ...day(3), links: [replaces('a')] }),
      ),
    ).toEqual({ a: 'active', b: 'superseded', c: 'superseded' });
  });

  it('can come from an amendment, and outlasts the replacement', () => {
    const linked = amendment('b', { ...day(1), links: [replaces('a')] });
    const retired = amendment('b', { ...day(2), id: 'retire', status: 'archived', reason: 'Moot.' });
    expect(fold([decision('a'), decision('b'), linked, retired])).toMatchObject([
      { status: 'superseded' },
      { status: 'archived', retiredBecause: 'Moot.', links: [replaces('a')] },
    ]);
  });

  it('finds its target by ref when no record has the id', () => {
    const links = [{ ...replaces('a', 9), id: 'gone' }];
    expect(statuses(decision('a', { issue: 9 }), decision('b', { links })).a).toBe('superseded');
  });

  it('cannot be done by a draft, and neither can retiring', () => {
    const draft = { delivery: 'draft' } as const;
    const drafts = [
      decision('b', { ...draft, links: [replaces('a')] }),
      amendment('a', { ...draft, status: 'archived' }),
    ];
    expect(statuses(decision('a'), ...drafts).a).toBe('active');
  });

  it('follows a chain of 100,000 records', () => {
    const chain = Array.from({ length: 100_000 }, (_, n) =>
      decision(`d${n}`, { commentId: n, links: [replaces(`d${n - 1}`), replaces(`d${n - 2}`)] }),
    );
    expect(fold(chain).filter(({ status }) => status === 'active')).toMatchObject([{ slug: 'd99999' }]);
  });
});

describe('one id twice', () => {
  it('is the earliest published version', () => {
    const versions = [
      decision('a', { ...unsent, what: 'x' }),
      decision('a', { commentId: 9, what: 'y' }),
      decision('a'),
    ];
    expect(fold(versions)).toMatchObject([{ what: 'Do a.', commentId: 7 }]);
  });

  it("is a handoff's latest version, in whichever of its writer's comments", () => {
    const versions = [
      handoff('h', day(1)),
      handoff('h', { ...day(2), commentId: 8, summary: 'More.' }),
      handoff('h', { ...day(1), commentId: 9 }),
      handoff('h', { ...day(3), commentId: 10, summary: 'Forged.', author: 'github-actions[bot]' }),
    ];
    expect(fold(versions)).toMatchObject([{ summary: 'More.', commentId: 8 }]);
  });

  it('is a waiting update of a handoff, with its published URL', () => {
    expect(fold([handoff('h'), handoff('h', { ...unsent, summary: 'More.' })])).toMatchObject([
      { summary: 'More.', delivery: 'queued', commentId: 7, url: handoff('h').url },
    ]);
  });

  it('is two records in two issues', () => {
    expect(fold([decision('a'), decision('a', { issue: 9 })])).toHaveLength(2);
  });
});

describe('one slug twice', () => {
  const late = decision('a', { id: 'late', commentId: 8, what: 'Other.', links: [replaces('b')] });

  it('goes to the earlier comment, and the loser replaces nothing', () => {
    expect(fold([late, decision('a'), decision('b')])).toMatchObject([
      { ref: '132/a', status: 'active' },
      { ref: '132/b', status: 'active' },
      { ref: expect.stringMatching(/^132\/a~\w{4}$/), status: 'superseded', conflictsWith: { id: 'id-a' } },
    ]);
  });

  it('is no conflict once either is retired', () => {
    const records = fold([late, decision('a'), amendment('a', { status: 'archived' })]);
    expect(records.map(({ conflictsWith }) => conflictsWith)).toEqual([undefined, undefined]);
  });

  it('gives two hand-written markers an id each', () => {
    const id = derivedId(132, 'a');
    const records = fold([decision('a', { id }), { ...late, id }]);
    expect(records.map((record) => record.id === id)).toEqual([true, false]);
  });

  it('is one record if the content is the same, which links to either id reach', () => {
    const twin = decision('a', { id: 'twin', commentId: 8, what: 'Do\n a.' });
    expect(fold([twin, decision('a'), decision('b', { links: [{ ...replaces('a'), id: 'twin' }] })])).toMatchObject([
      { id: 'id-a', status: 'superseded' },
      { id: 'id-b' },
    ]);
  });

  it('never goes to a draft, however old', () => {
    const draft = decision('a', { id: 'draft', delivery: 'draft', createdAt: '2020-01-01', what: 'x' });
    expect(fold([draft, decision('a', unsent)]).find(({ ref }) => ref === '132/a')?.id).toBe('id-a');
  });
});

it('the fold ignores arrival order, leaves its input alone and gives every record its own ref', () => {
  const slug = fc.constantFrom('a', 'b', 'c');
  const shared = fc.record({
    id: fc.constantFrom('id-a', 'id-b', 'id-c', 'other', derivedId(132, 'a')),
    issue: fc.constantFrom(132, 132, 9, null),
    delivery: fc.constantFrom('published', ...DELIVERIES),
    commentId: fc.constantFrom(1, 2, undefined),
    createdAt: fc.constantFrom(day(1).createdAt, day(2).createdAt),
    links: fc.array(
      slug.map((name) => replaces(name)),
      { maxLength: 2 },
    ),
  });
  const entry = fc
    .tuple(slug, shared, slug)
    .chain(([name, fields, text]) =>
      fc.constantFrom<Entry>(
        decision(name, { ...fields, what: text }),
        handoff(name, { ...fields, summary: text }),
        amendment(name, { ...fields, reason: text, status: text === 'a' ? 'archived' : undefined }),
      ),
    );
  const orders = fc
    .array(entry, { maxLength: 12 })
    .chain((entries) => fc.tuple(fc.constant(entries), fc.shuffledSubarray(entries, { minLength: entries.length })));
  fc.assert(
    fc.property(orders, ([entries, shuffled]) => {
      const before = JSON.stringify(entries);
      const records = fold(entries);
      expect(fold(shuffled)).toEqual(records);
      expect(JSON.stringify(entries)).toBe(before);
      expect(new Set(records.map(({ ref }) => ref)).size).toBe(records.length);
    }),
    { seed: 2, numRuns: 500 },
  );
});
