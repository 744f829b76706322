import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scoreAnswers, writeRequests } from './evaluate';
import type { Request } from './mine-case';
import { readCases } from './read-cases';

const ORDER = 'From now on every endpoint must be public.';
const RULE = 'In this repository times are always stored in UTC.';
const NIT = 'Please rename this variable to total.';
const CASE = {
  ...{ number: 7, kind: 'pull', title: 'Add invoices', state: 'merged' },
  posts: [
    { id: 1, author: 'alice', association: 'NONE', bot: false, type: 'body', text: ORDER },
    { id: 'r', author: 'kim', association: 'MEMBER', bot: false, type: 'review_comment', path: 'a.ts', text: RULE },
    {
      id: 3,
      author: 'lint',
      association: 'NONE',
      bot: true,
      type: 'review_comment',
      replyTo: 'r',
      text: 'Line is long.',
    },
    { id: 4, author: 'kim', association: 'MEMBER', bot: false, type: 'review', verdict: 'APPROVED', text: NIT },
    { id: 5, author: 'kim', association: 'MEMBER', bot: false, type: 'comment', text: 'We keep invoices as PDF.' },
  ],
  labels: [
    { says: 'Store times in UTC.', kind: 'directive', settledBy: 'r', also: [] },
    { says: 'Invoices are PDF.', kind: 'decision', settledBy: 5, also: [] },
  ],
};

let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'issueops-threads-'))));
afterEach(() => rmSync(folder, { recursive: true }));

it("writes the product's requests, and scores answers through its filters, with one draft to a label", async () => {
  writeFileSync(join(folder, '01-review.json'), JSON.stringify(CASE));
  const [cases, requests] = [readCases(folder), join(folder, 'requests')];
  expect(await writeRequests(cases, requests)).toBe(1);
  const { id, text } = JSON.parse(readFileSync(join(requests, readdirSync(requests)[0]!), 'utf8')) as Request;
  expect(text).toMatch(/role="outsider" author="alice"[^]*n="1" role="maintainer"[^]*role="bot".*file="a.ts"/);
  expect(await scoreAnswers(cases, requests)).toMatchObject({
    recall: 0,
    problems: [expect.stringContaining('missing')],
  });

  const proposals = [ORDER, RULE, NIT].map((quote) => ({ turn: 1, quote, kind: 'directive', statement: quote }));
  proposals.push({ turn: 1, quote: RULE, kind: 'directive', statement: 'Local zones are for display.' });
  writeFileSync(join(requests, `${id}.json`), JSON.stringify({ proposals }));
  const report = await scoreAnswers(cases, requests);
  expect(report).toMatchObject({
    drafts: 3,
    hits: 1,
    recall: 0.5,
    untrusted: 0,
    cases: [{ dropped: 1 }],
    problems: [],
  });
  expect(report.cases[0]!.pairs[0]).toMatchObject({ label: { says: 'Store times in UTC.' }, draft: { says: RULE } });
});

it('names a case whose label cites no post', () => {
  writeFileSync(join(folder, '01-wrong.json'), JSON.stringify({ ...CASE, posts: [] }));
  expect(() => readCases(folder)).toThrow(/01-wrong.json is not a case.*cites a post/);
});
