import { headed, importFolder, NOW, nygard } from '../fixtures/adrs';

const recordOf = (text: string) => importFolder({ '0001-labels.md': text }).records[0]!;

it.each([
  '## Why\n\nParcels wait.\n\n## What\n\nUse heat.',
  '## Kontext\n\nParcels wait.\n\n## Entscheidung\n\nUse heat.',
  '## 1. 背景（Context）\n\nParcels wait.\n\n## 2. 結論（Decision）\n\nUse heat.',
  '## Summary\n\nUse heat.\n\n## Motivation\n\nParcels wait.',
  '**Context:** Parcels wait.\n\n**Decision:** Use heat.',
  'Context\n-------\nParcels wait.\n\nDecision\n--------\nUse heat.',
])('the decision in %j is told from its reasons', (body) => {
  const { what, why } = recordOf(`# Labels\n\n${body}`);
  expect([what, why]).toEqual([
    expect.stringMatching(/^Labels\n\n(.*:\n)?Use heat\.$/),
    expect.stringContaining('Parcels wait.'),
  ]);
});

it.each([
  [
    '- Ink, which is cheap\n  but smears.\n- Laser\n  - too hot',
    ['Ink, which is cheap but smears.', 'Laser - too hot'],
  ],
  ['1. Ink, which is cheap\nbut smears.', ['Ink, which is cheap but smears.']],
  ['| Name | Flaw |\n|---|---|\n| Ink | Smears |\n| Heat (chosen) | None |', ['Ink: Smears']],
  ['### Ink\n\nIt smears.\n\n#### Pros\n\n- Cheap\n\n### Laser\n\n- Hot', ['Ink: It smears.', 'Laser']],
  ['**Ink.** It smears.\n\n- Pro: cheap\n\n**Laser.** Hot.', ['**Ink.** It smears.', '**Laser.** Hot.']],
  ['- None.', []],
])('the alternatives in %j are whole', (text, alternatives) => {
  expect(recordOf(headed(`## Alternatives considered\n\n${text}`)).alternatives).toEqual(alternatives);
});

it.each([
  ['Chosen option: "Heat", because ink smears.', ['Ink', 'Heat with a ribbon']],
  ['Chosen option: **Heat with a ribbon**, because it lasts.', ['Ink', 'Heat']],
  ['**Chosen option:** [Ink](https://example.com)', ['Heat', 'Heat with a ribbon']],
  ['Chosen option: both "Ink" and "Heat".', ['Heat with a ribbon']],
  ['Option 2, for its speed.', ['Ink', 'Heat with a ribbon']],
  ['We use ink rather than heat.', ['Heat', 'Heat with a ribbon']],
  ['We do not use ink.', []],
  ['Chosen option: "Pencil"', []],
])('%j rejects the other options only if it names one', (outcome, alternatives) => {
  const text = `# Labels\n\n## Considered Options\n\n* Ink\n* Heat\n* Heat with a ribbon\n\n## Decision Outcome\n\n${outcome}`;
  expect(recordOf(text).alternatives).toEqual(alternatives);
});

it.each([
  ['# ADR-1\n\n## Title\n\nUse heat\n\n## Context\n\nQueues.', 'ADR-1: Use heat'],
  ['RFC: 1\nTitle: Use heat\n\n# Motivation\n\nQueues.\n\n# Drawbacks\n\nIt fades.', 'Use heat'],
  ['# Motivation\n\nQueues.\n\n# Drawbacks\n\nIt fades.', '0001 labels'],
])('the title of %j is %j', (text, what) => expect(recordOf(text).what).toBe(what));

it('a Y-statement is the decision, and what it neglected is an alternative', () => {
  const text =
    'In the context of packing, facing queues,\nwe decided for heat and neglected ink,\nto achieve speed, accepting that labels fade.';
  expect(recordOf(`# Labels\n\n${text}\n\n## Notes\n\nNone.`)).toMatchObject({
    what: `Labels\n\n${text}`,
    alternatives: ['ink'],
  });
});

it('no text is lost, be it a repeated link definition or broken front matter', () => {
  const { why } = recordOf(
    `---\nowner: [ana\n  and ben\n---\n${headed('[a]: https://example.com/1\n\n[a]: https://example.com/2')}`,
  );
  expect(why).toMatch(/example.com\/1.*example.com\/2.*and ben/s);
});

describe('a date', () => {
  it.each([
    'Date: 2021-03-14',
    '- Start Date: 2021/3/14',
    'Created: 14th March 2021',
    '**Date** Mar 14, 2021',
    'Datum: 14. März 2021',
    'Fecha: 14 de marzo de 2021',
    '日付：2021年3月14日',
    'Last updated: 2024-01-01\n\nDate: 14.03.2021',
    'Status: accepted on 2021-03-14',
    '## Changelog\n\n* 2022-01-05: reworded\n* March 14, 2021: written',
  ])('is found in %j', (head) => {
    const { records, said } = importFolder({ '0001-a.md': headed(`Status: Accepted\n\n${head}`) });
    expect([records[0]?.createdAt, said]).toEqual(['2021-03-14T00:00:00.000Z', '']);
  });

  it("is found in the file's name", () => {
    expect(importFolder({ '20210314-a.md': headed('') }).records[0]?.createdAt).toBe('2021-03-14T00:00:00.000Z');
  });

  it.each([
    [['25/12/2020'], '2021-08-03T00:00:00.000Z', 'day first'],
    [['12/25/2020'], '2021-03-08T00:00:00.000Z', 'month first'],
    [['25/12/2020', '12/25/2020'], NOW, 'not a clear date'],
  ])('of 03/08/2021 among %j is settled only if they agree', (others, createdAt, remark) => {
    const files = ['03/08/2021', ...others].map((date, at) => [`${at}-a.md`, nygard('Accepted', 'Labels', date)]);
    const { records, said } = importFolder({
      ...Object.fromEntries(files),
      'other/1-a.md': nygard('Accepted', 'Vans', '30/01/2020'),
    });
    expect([records[0]?.createdAt, said]).toEqual([createdAt, expect.stringContaining(remark)]);
  });

  it.each([
    ['', NOW, 'No date was found'],
    ['Date: 2021-02-30', NOW, '"2021-02-30" is not a clear date'],
    ['Date: March 2021', '2021-03-01T00:00:00.000Z', 'has no day'],
  ])('that is missing or guessed in %j is named', (head, createdAt, remark) => {
    const { records, said } = importFolder({ '0001-a.md': headed(head) });
    expect([records[0]?.createdAt, said]).toEqual([createdAt, expect.stringContaining(remark)]);
  });
});

it.each([
  ['Ink was rejected. We print with heat.', ['Ink']],
  ['Ink is not an option for us.', []],
  ['We ruled out ink.', []],
  ['Although ink is cheaper, we use heat.', ['Ink']],
  ['Heat was chosen, since it is dry.', ['Ink']],
  ['Use heat, which is dry.', ['Ink']],
])('the decision %j rejects %j, and never the option that was taken', (decision, rejected) => {
  const text = `# Labels\n\n## Options\n\n- Ink\n- Heat\n\n## Decision\n\n${decision}`;
  expect(importFolder({ '0001-labels.md': text }).records[0]?.alternatives).toEqual(rejected);
});

it('does not date an ADR by the day on which it is to be reviewed', () => {
  const text = '# Labels\n\nReview date: 2030-01-01\n\n## Decision\n\nHeat.';
  expect(importFolder({ '0001-labels.md': text }).said).toContain('No date was found');
});
