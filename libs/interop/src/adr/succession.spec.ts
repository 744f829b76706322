import { derivedId, type Entry } from '@issueops/records';
import { headed, importFolder, nygard, standings } from '../fixtures/adrs';

const pair = (older: string, newer: string) => ({
  '0001-ink.md': nygard(older, '1. Print with ink'),
  '0002-heat.md': nygard(newer, '2. Print with heat'),
});
const standingsOf = (older: string, newer: string) => standings(importFolder(pair(older, newer)));

it.each([
  'Accepted\n\nSupersedes [1. Print only with ink](0001-ink.md)',
  'Accepted\n\nSupercedes [the old one][old]\n\n[old]: ./0001-ink.md',
  'Accepted (replaces ADR 1)',
  'Supersedes ADR-1 Print with ink',
  'Accepted. Supersedes ADR-1 (deprecated).',
  'Accepted and supersedes 0001',
  'Accepted; supersedes\nADR-001, because only heat is fast enough',
  'Accepted. This supersedes the decision in ADR-1.',
  'Accepted\n\nSupersedes:\n\n- 0001-ink.md',
  'Accepted\n\nSupersedes [[0001-ink]]',
  'Accepted\n\nSupersedes [ADR-1](0001-renamed.md)',
  'Accepted\n\nSupersedes "Print with ink"',
  'Accepted\n\n## Background\n\nInk smears. This ADR supersedes ADR-0001.',
  'Angenommen, ersetzt ADR-0001',
  '承認済み（ADR-0001 を置き換え）',
])('%j ends the older ADR', (newer) => expect(standingsOf('Accepted', newer)).toEqual(['superseded', 'active']));

it.each([
  'Superseded by\n[2. Print with heat](0002-heat.md)',
  'Superseded by 2',
  'Superseded, see ADR-2',
  'Superseded [0002](0002-heat.md)',
  'Deprecated in favour of ADR-2',
  'Superseded by ADR-2, section 4',
  'Superseded by https://example.com/shop/blob/main/adr/0002-heat.md',
  'Ersetzt durch ADR-0002',
])('%j links to the successor', (older) => expect(standingsOf(older, 'Accepted')).toEqual(['superseded', 'active']));

it.each([
  'Proposed\n\nSupersedes ADR-1',
  'Draft (supersedes ADR-1)',
  'Withdrawn. Supersedes ADR-1.',
  'Marinating\n\nSupersedes ADR-1',
  'Accepted\n\nAmends [1. Print with ink](0001-ink.md)',
  'Accepted. Partially supersedes ADR-1.',
  'Accepted. Supersedes ADR-1 in part.',
  'Accepted. Supersedes ADR-1 paper sizes.',
  'Supersedes ADR-1\n\nProposed',
  'Accepted. Supersedes ADR-1 (colour labels only).',
  'Accepted. Supersedes ADR-1 for returns.',
  'Accepted. Supersedes section 2 of ADR-1.',
  "Accepted. Supersedes ADR-1's choice of paper.",
  'Accepted. Supersedes the choice of paper in ADR-1.',
  'Accepted. Supersedes [the paper](0001-ink.md#paper).',
  'Accepted. Supersedes [section 2 of ADR-1](0001-ink.md).',
  'Accepted. Supersedes ADR-1. The rest of that one still applies.',
  'Accepted. Supersedes nothing, but see ADR-1.',
  'Accepted. Supersedes ADR-7 and amends ADR-1.',
  'Accepted. Supersedes ADR-7, builds on ADR-1.',
  'Accepted. ADR-7 supersedes ADR-1.',
  'Accepted. It neither amends nor supersedes ADR-1.',
  'Accepted. Replaces 1 printer.',
  'Accepted. Supersedes RFC 1 and SHOP-1.',
  'Accepted. Supersedes [ADR-1](https://example.com/other/adr/0001-vans.md).',
])('%j leaves the older ADR in force', (newer) => expect(standingsOf('Accepted', newer)[0]).toBe('active'));

it.each(['Partly superseded', 'Accepted\n\nAmended by ADR-2'])('an ADR that says %j is not ended whole', (older) => {
  const imported = importFolder(pair(older, 'Accepted\n\nSupersedes ADR-1'));
  expect([standings(imported), imported.said]).toEqual([['active', 'active'], expect.stringContaining('only a part')]);
});

it('an accepted ADR outlasts a proposed successor, but one that calls itself superseded does not', () => {
  expect(standingsOf('Accepted\n\nSuperseded by ADR-2', 'Proposed')).toEqual(['active', 'proposed']);
  const imported = importFolder(pair('Superseded by ADR-2', 'Proposed'));
  expect([standings(imported), imported.said]).toEqual([['archived', 'proposed'], expect.stringContaining('neither')]);
});

it('an ADR stays superseded when its successor is deprecated', () => {
  expect(standingsOf('Accepted', 'Deprecated\n\nSupersedes ADR-1')).toEqual(['superseded', 'archived']);
});

it.each(['supersedes: [1, 2]', 'replaces:\n  - ADR-0001\n  - ADR-0002', 'supersedes: ADR-1 (ink) and ADR-2 (heat)'])(
  'front matter with %j ends both',
  (key) => {
    const folder = { ...pair('Accepted', 'Accepted'), '0003-laser.md': `---\n${key}\n---\n${headed('')}` };
    expect(standings(importFolder(folder))).toEqual(['superseded', 'superseded', 'active']);
  },
);

it('a number is looked up in its own folder, and one that fits two ADRs is named', () => {
  const imported = importFolder({
    'shop/0001-a.md': nygard('Accepted'),
    'shop/0001-b.md': nygard('Accepted'),
    'shop/0002-c.md': nygard('Accepted. Supersedes ADR-1.'),
    'depot/0001-a.md': nygard('Accepted'),
  });
  expect(new Set(standings(imported))).toEqual(new Set(['active']));
  expect(imported.said).toContain('"ADR-1", which was not found');
});

describe('importing again', () => {
  const linked = () => importFolder(pair('Accepted', 'Accepted. Supersedes ADR-1.')).log;
  const published = (log: Entry[]) => log.map((entry): Entry => ({ ...entry, delivery: 'published' }));

  it('keeps the id that earlier releases gave, and changes nothing', () => {
    const log = linked();
    expect(log[0]?.id).toBe(derivedId('adr', 'adr/0001-ink.md'));
    expect(importFolder(pair('Accepted', 'Accepted. Supersedes ADR-1.'), log).log).toEqual(log);
  });

  it('takes back a link that the files do not bear out', () => {
    expect(standings(importFolder(pair('Accepted', 'Proposed. Supersedes ADR-1.'), linked()))).toEqual([
      'active',
      'proposed',
    ]);
  });

  it('archives a dead ADR that only such a link had ended', () => {
    expect(standings(importFolder(pair('Deprecated', 'Accepted'), linked()))).toEqual(['archived', 'active']);
  });

  it('keeps a link when only one of the two files is read', () => {
    const { records } = importFolder({ '0002-heat.md': nygard('Accepted', '2. Print with heat') }, linked());
    expect(records.map(({ status }) => status)).toEqual(['superseded', 'active']);
  });

  it('turns an archiving into a link once the successor is there', () => {
    const folder = pair('Superseded by ADR-2', 'Accepted');
    const { log } = importFolder({ '0001-ink.md': folder['0001-ink.md'] });
    expect(standings(importFolder(folder, log))).toEqual(['superseded', 'active']);
  });

  it('archives what a published ADR supersedes, since that one cannot be given the link', () => {
    const folder = pair('Accepted', 'Accepted. Supersedes ADR-1.');
    const once = importFolder(folder, published(importFolder(pair('Accepted', 'Accepted')).log));
    expect(standings(once)).toEqual(['archived', 'active']);
    expect(standings(importFolder(folder, once.log))).toEqual(['archived', 'active']);
  });
});

it('follows "This supersedes" in the text of a decision', () => {
  const newer = `${nygard('Accepted', 'Print ahead')}\nIt is quicker. This supersedes [ADR 1](0001-a.md).`;
  expect(standings(importFolder({ '0001-a.md': nygard('Accepted'), '0002-b.md': newer }))).toEqual([
    'superseded',
    'active',
  ]);
});

it('says that it guessed when words in brackets may name a part of the older ADR', () => {
  const said = (newer: string) => importFolder(pair('Accepted', newer)).said;
  expect(said('Accepted. Supersedes ADR-1 (the colour of labels)')).toContain('read as replacing all of "ADR-1"');
  expect(said('Accepted. Supersedes ADR-1 (print with ink)')).toBe('');
});
