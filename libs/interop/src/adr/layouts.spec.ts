import { derivedId } from '@issueops/records';
import { headed, importFolder, nygard, standings } from '../fixtures/adrs';

const titlesOf = (folder: Record<string, string>) =>
  importFolder(folder).records.map(({ what }) => what.split('\n')[0]);

describe('a log of decisions', () => {
  const LOGS = {
    labels:
      '# Depot\n\n## How to use this\n\nAdd below.\n\n## DEC-1: Ink\n\n- **Status:** superseded by DEC-2\n- **Decision:** Use ink.\n\n## DEC-2: Heat\n\n**Why:** Speed.\n**Decision:** Use heat.\n**Status:** accepted',
    subheadings:
      '# Log\n\n## 2023\n\n### ADR 1 Ink\n\n#### Status\n\nSuperseded by [Heat](#adr-2-heat)\n\n#### Decision\n\nUse ink.\n\n### ADR 2 Heat\n\n#### Decision\n\nUse heat.',
    'titles in a row':
      '# ADR-1: Ink\n\n## Decision\n\nUse ink.\n\n# ADR-2: Heat\n\n## Status\n\nAccepted, supersedes ADR-1\n\n## Decision\n\nUse heat.',
    'a table':
      '# Decisions\n\n| # | Date | Decision | Status | Why |\n|---|---|---|---|---|\n| 1 | 2023-01-09 | Use ink | Superseded by 2 | Cheap |\n| 2 | 2023-03-01 | Use heat | Accepted | Speed |',
    'bold ids': '# Decisions\n\n**D-1: Use ink**\nStatus: Superseded by D-2\n\n**D-2: Use heat**\nStatus: Accepted',
    'a list': '# Decisions\n\n- **D1** Use ink (superseded by D2)\n- **D2** Use heat,\n  as it is fast.',
  };

  it.each(Object.entries(LOGS))('with %s gives one record each', (_, text) => {
    expect(importFolder({ 'DECISIONS.md': text }).records).toMatchObject([
      { status: 'superseded', what: expect.stringContaining('Use ink') },
      { status: 'active', what: expect.stringContaining('Use heat') },
    ]);
  });

  it('with dated headings keeps its ids when entries are added above, and gives like titles their own slugs', () => {
    const entry = (date: string) => `## ${date} — Change the paper\n\nIt jams.\n\n`;
    const read = (text: string) => importFolder({ 'notes.md': text }).readings[0]!.entries;
    const before = read(`# Notes\n\n${entry('2023-03-01')}${entry('2023-01-09')}`);
    const after = read(`# Notes\n\n${entry('2023-05-02')}${entry('2023-03-01')}${entry('2023-01-09')}`);
    expect(after.slice(1).map(({ id }) => id)).toEqual(before.map(({ id }) => id));
    expect(new Set(after.map(({ slug }) => slug)).size).toBe(3);
    expect(after[0]).toMatchObject({ slug: 'change-the-paper', createdAt: '2023-05-02T00:00:00.000Z' });
  });

  it('takes a status from the heading that an entry is filed under', () => {
    const text = '# Decisions\n\n## Active\n\n### D-2 Heat\n\nFast.\n\n## Rejected\n\n### D-1 Ink\n\nSmears.';
    expect(standings(importFolder({ 'decisions.md': text }))).toEqual(['active', 'archived']);
  });

  it('with plain headings gives one record for each, whatever word it starts with', () => {
    const titles = ['Use heat', 'Background jobs print', 'Index the parcels table'];
    const text = `# Decision log\n\n${titles.map((title) => `## ${title}\n\n- Fast\n- Cheap\n\n`).join('')}`;
    expect([titlesOf({ 'log.md': text }), importFolder({ 'log.md': text }).said]).toEqual([
      titles,
      expect.stringContaining('a log of 3'),
    ]);
  });

  it('names the headings that it leaves out', () => {
    expect(importFolder({ 'DECISIONS.md': LOGS.labels }).said).toContain('"How to use this"');
  });

  it('archives the one record that the whole file once was', () => {
    const { log } = importFolder({ 'DECISIONS.md': '# Depot\n\nNothing yet.' });
    const { records } = importFolder({ 'DECISIONS.md': LOGS.labels }, log);
    expect(records.find(({ id }) => id === derivedId('adr', 'adr/DECISIONS.md'))?.status).toBe('archived');
  });

  it.each([
    '# Storage\n\n## S3 buckets\n\nOne.\n\n## EC2 hosts\n\nTwo.\n\n## Decision\n\nBoth.',
    '# Storage\n\nStatus: accepted\n\n## Disks\n\n**Decision:** no\n\n## Tapes\n\n**Decision:** yes',
    '# Record architecture decisions\n\n## How\n\nIn files.\n\n## Where\n\nHere.',
  ])('is not seen in %j', (text) => expect(titlesOf({ 'storage.md': text })).toHaveLength(1));

  it.each(['0004-printing.md', 'printing.md'])('is not seen in %s, one ADR with numbered parts', (name) => {
    const parts = '### D1 Paper\n\nStatus: done\n\n### D2 Ribbon\n\nStatus: dropped';
    expect(standings(importFolder({ [name]: `${nygard('Accepted')}\n${parts}` }))).toEqual(['active']);
  });
});

describe('a folder', () => {
  it('of proposals gives the proposals, with the status and date beside each', () => {
    const imported = importFolder({
      'README.md': '# Proposals\n\n| Title | Status |\n|---|---|\n| [Vans](depot/7-vans/README.md) | Replaced |',
      'FAQ.md': '# Who may propose?',
      'process.md': '# How we work\n\nSlowly.',
      'NNNN-kep-template/README.md': headed(''),
      'NNNN-kep-template/kep.yaml': 'status: provisional|implementable',
      'depot/7-vans/README.md': '# KEP-7: Vans\n\n## Summary\n\nBuy vans.',
      'depot/7-vans/kep.yaml': 'status: implemented\ncreation-date: 2020-09-03',
      'depot/7-vans/prices.md': '# Prices',
      'shop/9-bikes/README.md': '# KEP-9: Bikes',
      'shop/9-bikes/kep.yaml': 'status: implementable\nreplaces:\n  - "/keps/depot/7-vans"',
      '0011-drones/index.md': headed('Status: provisional'),
    });
    expect(standings(imported)).toEqual(['superseded', 'active', 'proposed']);
    expect(imported.records[0]).toMatchObject({
      what: expect.stringContaining('Buy vans'),
      createdAt: '2020-09-03T00:00:00.000Z',
    });
    expect(Object.fromEntries(imported.skipped.map(({ path, reason }) => [path, reason]))).toEqual({
      'README.md': 'a README or index',
      'FAQ.md': 'not a decision',
      'process.md': 'not a decision',
      'NNNN-kep-template/README.md': 'a template',
      'depot/7-vans/prices.md': 'an attachment',
    });
  });

  it('keeps an ADR about templates, and skips a template that has a number', () => {
    expect(titlesOf({ '0000-template.md': '# Title', '0003-label-template.md': '# One label template' })).toEqual([
      'One label template',
    ]);
  });

  it('has an index under any name skipped, and a README read if it is the decision', () => {
    const rows = '| [1](0001-a.md) | Rejected | 2021-01-04 |\n| [2](0002-b.md) | Accepted | 2021-01-05 |';
    const index = `# Decision log\n\n| ADR | Status | Date |\n|---|---|---|\n${rows}`;
    const folder = { '0001-a.md': '# Ink', 'log.md': index, 'vans/README.md': nygard('Accepted', 'Vans') };
    expect(titlesOf({ ...folder, 'README.md': nygard('Accepted', 'How to write one') })).toEqual(['Ink', 'Vans']);
  });

  it.each(['2023', '09-decisions'])('called %s is not one proposal', (name) => {
    expect(titlesOf({ [`${name}/README.md`]: '# Index', [`${name}/ink.md`]: '# Use ink' })).toEqual(['Use ink']);
  });

  it('of free-form notes gives them all', () => {
    expect(titlesOf({ 'ink.md': '# Use ink\n\nCheap.', 'vans.md': '# Buy vans' })).toEqual(['Use ink', 'Buy vans']);
  });
});

it.each([
  [
    'rst',
    '=========\nUse ink\n=========\n\n:Date: 2023-01-09\n:Status: Superseded by :doc:`0002-heat`\n\nDecision\n========\n\nInk it is::\n\n   # not a heading\n',
  ],
  [
    'adoc',
    '= Use ink\n:revdate: 2023-01-09\n\n== Status\n\n[.line-through]#Accepted# Superseded by xref:0002-heat.adoc[heat]\n\n== Decision\n\nInk it is.\n\n----\n# not a heading\n----\n',
  ],
])('an ADR in .%s is read like one in Markdown', (ending, text) => {
  expect(importFolder({ [`0001-ink.${ending}`]: text, '0002-heat.md': headed('') }).records[0]).toMatchObject({
    what: expect.stringMatching(/^Use ink\n\nInk it is.*# not a heading/s),
    status: 'superseded',
    createdAt: '2023-01-09T00:00:00.000Z',
  });
});

it.each([
  ['over 50,000 lines', 'a\n'.repeat(50_001)],
  ['nested over 20 deep', `${'> '.repeat(21)}a`],
  ['over 2,000 lines', `- a\n${'b\n'.repeat(2002)}`],
  ['over 100 columns', `${'|a'.repeat(102)}|\n${'|-'.repeat(102)}|`],
  ['over 5,000 decisions', Array.from({ length: 5001 }, (_, at) => `## D-${at} Ink\n`).join('')],
])('a file with %s is refused, and the others are read', (limit, text) => {
  const { failures, records } = importFolder({ 'decisions.md': `# Log\n\n${text}`, '0001-a.md': headed('') });
  expect([failures, records.length]).toEqual([
    [expect.objectContaining({ message: expect.stringContaining(limit) })],
    1,
  ]);
});
