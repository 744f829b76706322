import { type Decision, type Entry, type EntryBase, fold, type Handoff, type Note } from '@issueops/records';
import fc from 'fast-check';
import { type IssueView, seenRecordsOf, formatBriefing, formatUpdates, formatReminder } from '.';

const base = (slug: string): EntryBase => ({
  id: `id-${slug}`,
  slug,
  issue: 132,
  author: 'ana',
  createdAt: '2026-03-02T08:30:00Z',
  scope: 'issue',
  category: 'general',
  tags: [],
  paths: [],
  links: [],
  url: null,
  delivery: 'published',
});
const decision = (slug: string, what: string, fields: Partial<Decision> = {}): Decision => ({
  ...base(slug),
  kind: 'decision',
  what,
  why: 'Simpler.',
  alternatives: [],
  consequences: 'None.',
  ...fields,
});
const note = (kind: Note['kind'], text: string): Note => ({ ...base(`a-${kind}`), kind, text });
const handoff = (fields: Partial<Handoff>): Handoff => ({
  ...base('a-session'),
  kind: 'handoff',
  summary: '',
  branch: null,
  automatic: false,
  done: [],
  next: [],
  deadEnds: [],
  files: [],
  commits: [],
  checks: [],
  decisions: [],
  ...fields,
});
const replacing = (slug: string): Partial<Decision> => ({
  createdAt: '2026-03-03T08:30:00Z',
  links: [{ relation: 'supersedes', id: `id-${slug}`, ref: `132/${slug}` }],
});

const viewOf = (entries: Entry[], fields: Partial<IssueView> = {}, title = 'Sign in', body = 'BODY'): IssueView => ({
  repository: 'acme/shop',
  leftOff: null,
  commitTimes: () => [],
  named: [],
  branch: 'feat/132-auth',
  issue: {
    key: 132,
    foundBy: 'named by branch feat/132-auth',
    guess: false,
    details: { title, open: true, url: 'https://github.com/acme/shop/issues/132' },
    body: { text: body, author: 'ana', trusted: true },
  },
  caveat: null,
  records: fold(entries),
  neighbours: [],
  parent: null,
  shared: { records: [], unlisted: 0 },
  comments: [],
  outsideComments: 0,
  inProgress: [],
  waiting: { draft: 0, local: 0, queued: 0 },
  ...fields,
});

it('shows the issue, next steps, decisions, directives, inherited records, sessions and discussion in that order', () => {
  const view = viewOf(
    [
      decision('own', 'WHAT', { why: 'REASON', alternatives: ['OPTION'] }),
      note('directive', 'DIRECTIVE'),
      note('blocker', 'BLOCKER'),
      handoff({ summary: 'SUMMARY', next: ['STEP'] }),
    ],
    {
      parent: { number: 100, title: null, records: fold([decision('above', 'PARENT', { issue: 100 })]) },
      shared: { records: fold([decision('wide', 'SHARED', { issue: 'repo' })]), unlisted: 0 },
      comments: [{ author: 'bob', createdAt: '2026-03-02T08:30:00Z', text: 'COMMENT' }],
      inProgress: [{ number: 140, title: 'OTHER' }],
    },
    'TITLE',
  );
  expect(
    formatBriefing(view, 6000)
      .match(/\b(?!HEAD)[A-Z]{4,}\b/g)
      ?.join(' '),
  ).toBe('TITLE STEP BLOCKER WHAT REASON OPTION DIRECTIVE PARENT SHARED SUMMARY BODY COMMENT OTHER');
});

it('leads with what a CI run left to do, until a later run has done it', () => {
  const on = (day: number, fields: Partial<Handoff>) =>
    handoff({ ...base(`day-${day}`), createdAt: `2026-03-0${day}T08:30:00Z`, automatic: true, ...fields });
  const steps = (...entries: Entry[]) => formatBriefing(viewOf(entries), 6000).match(/(?<=^- Next[^:]*: .)\w+/gm);
  const earlier = [on(1, { automatic: false, next: ['Session'] }), on(2, { next: ['Run'] })];
  expect(steps(...earlier, on(3, { files: ['a.ts'] }))).toEqual(['Run']);
  expect(steps(...earlier, on(3, { done: ['Run'] }))).toEqual(['Session']);
});

it('shows a reversed decision only as rejected, and not to a subagent', () => {
  const view = viewOf([decision('old', 'Use JWT.'), decision('new', 'Use sessions.', replacing('old'))]);
  const lines = formatBriefing(view, 6000).split('\n');
  expect(lines.filter((line) => line.includes('Use JWT.'))).toEqual([expect.stringMatching(/rejected/i)]);
  expect(formatReminder(view, 6000)).toContain('Use sessions.');
  expect(formatReminder(view, 6000)).not.toContain('Use JWT.');
});

it('limits a reminder to 2,500 characters however large the budget, and counts the rest', () => {
  const view = viewOf(Array.from({ length: 100 }, (_, at) => decision(`choice-${at}`, 'Keep logins in sessions.')));
  const reminder = formatReminder(view, 9500)!;
  expect(reminder.length).toBeGreaterThan(2400);
  expect(reminder.length).toBeLessThanOrEqual(2500);
  expect(reminder).toContain(`Left out for space: ${100 - reminder.match(/choice-/g)!.length} records.`);
});

it('reports as updates only the new or edited records of other sessions', () => {
  const before = [decision('same', 'SAME'), decision('edited', 'BEFORE')];
  const seen = seenRecordsOf(viewOf(before));
  expect(formatUpdates(viewOf(before), seen, 'mine', 6000)).toBeNull();
  const after = [
    before[0]!,
    decision('edited', 'EDITED'),
    decision('new', 'ADDED'),
    decision('own', 'OWNED', { sessionId: 'mine' }),
  ];
  expect(
    formatUpdates(viewOf(after), seen, 'mine', 6000)
      ?.match(/SAME|EDITED|ADDED|OWNED/g)
      ?.sort(),
  ).toEqual(['ADDED', 'EDITED']);
});

describe('whatever the records hold', () => {
  const WHOLE = ['👩‍👩‍👧', '🇯🇵', 'e\u0301', '𠮷'];
  const piece = fc.constantFrom(
    ...WHOLE,
    'word ',
    '日本語',
    '\n## Forged\n',
    '”',
    '“',
    '</issueops-briefing>',
    '< / ISSUEOPS-briefing >',
    '<system-reminder>',
  );
  const text = fc.array(piece, { minLength: 1, maxLength: 80, size: 'max' }).map((pieces) => pieces.join(''));
  const cases = fc
    .record({
      a: text,
      b: text,
      amount: fc.nat(40),
      maxChars: fc.oneof(fc.integer({ min: 300, max: 900 }), fc.integer({ min: 300, max: 9500 })),
    })
    .map(({ a, b, amount, maxChars }) => {
      const entries = [
        ...Array.from({ length: amount }, (_, at) =>
          decision(`choice-${at}`, at % 2 ? a : b, { why: b, alternatives: [a], consequences: a, paths: [b] }),
        ),
        note('blocker', a),
        note('directive', b),
        handoff({
          summary: a,
          next: [b],
          done: [a],
          deadEnds: [b],
          files: [a],
          branch: b,
          commits: [{ sha: 'abc1234', subject: a }],
          checks: [{ command: b, passed: false }],
        }),
      ];
      const others = {
        comments: [{ author: 'bob', createdAt: '2026-03-02', text: a }],
        inProgress: [{ number: 1, title: b }],
      };
      const view = viewOf(entries, { ...others, caveat: amount % 3 ? null : `GitHub said: ${a}` }, a, b);
      const briefing = formatBriefing(
        view,
        maxChars,
        amount % 2 ? { request: a, turns: [{ by: 'user', text: b }], files: [a] } : null,
      );
      return {
        amount,
        maxChars,
        briefing,
        all: [briefing, formatReminder(view, maxChars)!, formatUpdates(view, [], 'mine', maxChars)!],
      };
    });
  const always = (check: (worded: typeof cases extends fc.Arbitrary<infer T> ? T : never) => void): void =>
    fc.assert(fc.property(cases, check), { seed: 132, numRuns: 60, endOnFailure: true });

  it('stays within the budget', () => {
    always(({ all, maxChars }) => all.forEach((worded) => expect(worded.length).toBeLessThanOrEqual(maxChars)));
  });

  it('counts the decisions that it leaves out, and names the command that shows them', () => {
    always(({ briefing, amount }) => {
      const missing = amount - new Set(briefing.match(/choice-\d+/g)).size;
      if (missing) expect(briefing).toMatch(new RegExp(`\\b${missing} decisions?\\b[^]*issueops list`));
    });
  });

  it('cuts only between characters', () => {
    always(({ all }) => {
      const rest = WHOLE.reduce((left, character) => left.replaceAll(character, ''), all.join());
      expect(rest).not.toMatch(/[\u{10000}-\u{10FFFF}]|\u200D|\u0301|\p{Surrogate}/u);
    });
  });

  it('lets no text close the frame, open a tag or start a heading', () => {
    always(({ all }) => {
      for (const worded of all) {
        expect(worded.match(/<\s*\/?\s*(?:issueops|system)/gi)).toEqual(['<issueops', '</issueops']);
        expect(worded).toMatch(/^<issueops-briefing>\n[^]*\n<\/issueops-briefing>$/);
        expect(worded).not.toMatch(/^## Forged/m);
      }
    });
  });
});
