import { headed, importFolder, nygard, standings } from '../fixtures/adrs';

const standingOf = (text: string, name = '0001-labels.md') => standings(importFolder({ [name]: text })).join();

describe('a status section', () => {
  it.each([
    'Rejected',
    '❌ **REJECTED** (too slow)',
    ':x: Withdrawn',
    '`deprecated`',
    'Not accepted',
    'No longer valid',
    'Superseded',
    'Superseded by [9](0009-gone.md), kept for reference only',
    'This ADR has been deprecated.',
    'The board rejected this in March.',
    '~~Accepted~~ Deprecated',
    '<del>Accepted</del>\n\nObsolete',
    '~~Accepted~~',
    'Accepted\n\nSuperseded by ADR-9',
    'Accepted, superseded by\nADR-9',
    'Accepted (2021), later deprecated',
    'Accepted. Deprecated since the move.',
    'Proposed → Accepted → Deprecated',
    '- 2021-01-04 Proposed\n- 2021-02-01 Accepted\n- 2022-05-01 Deprecated',
    '- 2022-05-01: Deprecated\n- 2021-02-01: Accepted',
    '| Date | Status |\n|---|---|\n| 2021-02-01 | Accepted |\n| 2022-05-01 | Retired |',
    '- [ ] Accepted\n- [x] Rejected',
    '![](https://img.example/badge/status-deprecated-red.svg)',
    '[![Status](https://img.example/static/v1?label=status&message=rejected)](https://example.com)',
    '<img src="https://img.example/badge/Rejected-red">',
    '[Superseded by ADR 9](0009-gone.md)',
    '### Rejected',
    'accepted\nsuperseded by ADR-9',
    'Rejected: not needed',
    'This was accepted in 2020 and deprecated in 2021.',
    'Accepted. The printers were sold, and this is obsolete.',
    'Proposed\n\nAccepted\n\nAmended\n\nDeprecated',
    'Accepted on 12 March 2020, superseded on 3 May 2021 by ADR-9',
    'Superseded by ADR-9 on March 3, 2021',
    'Superseded by ADR-9 (Use only heat)',
    'Accepted.\n\nUpdate 2023-01-09: superseded by ADR-9',
    ...['Abgelehnt', 'Remplacée par ADR-9', 'Rechazada', 'Obsoleto', 'Отклонено', '却下', '已废弃', '폐기됨'],
    'ADR-0009 により置き換え済み',
  ])('that says %j ends the ADR', (status) => expect(standingOf(nygard(status))).toBe('archived'));

  it.each([
    'Accepted',
    'Accepted <!-- Rejected | Superseded -->',
    '~~Proposed~~ Accepted',
    '~~Rejected~~ Accepted',
    'Rejected -> Accepted',
    'Proposed\n\nAccepted',
    'Proposed 2021-01-04, accepted 2021-02-01',
    '- 2021-01-04 Rejected\n- 2022-02-01 Accepted',
    'Deprecated in 2021. Reinstated in 2022.',
    'Accepted, pending implementation',
    'Accepted (was rejected in 2020)',
    'Accepted. Rejected options are listed below.',
    'Accepted. Deprecated printers are removed.',
    'Accepted, replaced ADR-9',
    'Accepted. It will be superseded by ADR-9.',
    'Accepted\n\nSuperseded by: N/A',
    'Accepted\n\nSuperseded by:',
    'Accepted\n\nAmended by [9. Rejected parcels](0009-rejected.md)',
    'Partially superseded by ADR-9',
    'Superseded in part by ADR-9',
    'Superseded by ADR-9 for returns only',
    'Accepted\n\nSection 2 is superseded by ADR-9',
    '- [x] Accepted\n- [ ] Rejected',
    'Proposed | **Accepted** | Deprecated',
    'Active (superseded by none)',
    'Accepted\n\nA second printer was considered and rejected.',
    'Implemented; the old driver was deprecated in 2.4 and removed in 3.0.',
    'Accepted on 2020-01-02, reverted on 2020-03-04, accepted again on 2020-05-06',
    'Accepted (one of Proposed, Accepted, Deprecated or Superseded)',
    'Accepted (proposed | accepted | rejected)',
    'Accepted\n\n> It can be: proposed, accepted, rejected, superseded',
    'Accepted\n\nPossible values:\n\n- Proposed\n- Accepted\n- Deprecated',
    'Accepted\n\n- Proposed: not agreed\n- Accepted: agreed\n- Deprecated: do not follow',
    'Pending deprecation',
    'Accepted\n\nRejected: a second printer',
    ...['Angenommen', '承認済み', 'Teilweise ersetzt durch ADR-9'],
  ])('that says %j leaves it in force', (status) => {
    const imported = importFolder({ '0001-labels.md': nygard(status) });
    expect([standings(imported), imported.said]).toEqual([['active'], '']);
  });

  it.each([
    'Proposed',
    '🚧 Draft',
    'In review',
    'Active review (March 3 to 10)',
    'Returned for revision',
    'Not yet accepted',
    'Final comment period',
    'Proposed (approved by Ana, waiting for Ben)',
    'Proposed. Accepted once the trial ends.',
    '{proposed | rejected | accepted | deprecated}',
    ...['Entwurf', 'Proposé', '提案中', '承認待ち'],
  ])('that says %j makes it a proposal', (status) => expect(standingOf(nygard(status))).toBe('proposed'));

  it.each(['Marinating', 'To be superseded'])('that says %j is named as unknown', (status) => {
    const imported = importFolder({ '0001-labels.md': nygard(status) });
    expect([standings(imported), imported.said]).toEqual([
      ['active'],
      expect.stringContaining(`"${status}" is not known`),
    ]);
  });
});

it.each([
  ...[
    'Status: rejected',
    '* Status: rejected\n* Deciders: Ana',
    '**Status** Rejected',
    '**Authors:** Ana **Status:** Rejected',
    '**Date:** 2021-01-04 | **Status:** Rejected',
    'Owner: Ana<br>Status: Rejected',
    '**Status:**\n\nRejected',
    '_Status_: Rejected',
    'Status - Rejected',
    'Status: Rejected\n---',
    '## Status: Rejected',
    '## 1. Status\n\nRejected',
    '## Metadata\n\n- State: Rejected',
    '| Status | Rejected |\n|---|---|\n| Owner | Ana |',
    '| Field | Value |\n|---|---|\n| **Status** | Rejected |',
    '| Owner | Status | Date |\n|---|---|---|\n| Ana | Rejected | 2021-01-04 |',
    '<table>\n<tr>\n<th>Status</th>\n<td>Rejected</td>\n</tr>\n</table>',
    '```\nRFC: 4\nStatus: Withdrawn\n```',
    '> [!WARNING]\n> This decision is deprecated.',
    ':::caution\nSuperseded by ADR-9\n:::',
    '!!! warning "Deprecated"\n\n    We stopped.',
    'Status: accepted\n\n> **Note:** superseded by [ADR-9](0009-gone.md)',
    'Status: ~~accepted~~',
    '![Status](https://img.example/badge/status-superseded_by_ADR_9-orange)',
    '## Superseded by\n\nADR-9',
    '## Links\n\n* Superseded by [ADR-9](0009-gone.md)',
    '状态：已拒绝',
    '## Changelog\n\n- 2021-01-04: Superseded by ADR-9',
    'Statut : refusé',
    '{{% alert color="warning" %}}\nThis ADR is deprecated.\n{{% /alert %}}',
    '{% hint style="danger" %}\nSuperseded by ADR-9\n{% endhint %}',
    'Status: accepted\n\n> **Update 2023:** we have since reversed this decision.',
  ].map(headed),
  '# Print labels\n\n## Decision\n\nAt the desk.\n\nStatus: rejected',
  '# Print labels\n\n## Decision\n\nAt the desk.\n\n### Status\n\nRejected',
  '# [DEPRECATED] Print labels\n\nAt the desk.',
  '# ~~Print labels~~\n\nAt the desk.',
  '---\nStatus: Rejected\n---\n# Print labels',
  '---\ntitle: ADR 1: Print labels\nstatus: rejected\n---\nAt the desk.',
  '+++\nstatus = "rejected"\n+++\n# Print labels',
  '---\nadr:\n  status: rejected\n---\n# Print labels',
  '---\nstatus: [proposed, rejected]\n---\n# Print labels',
  '---\nstatus: accepted\nsupersededBy: 0009\n---\n# Print labels',
  '---\nstage: discontinued\n---\n# Print labels',
  '---\ndeprecated: true\n---\n# Print labels',
])('the ending in %j is found, whatever the line ends', (text) => {
  expect([standingOf(text), standingOf(`\uFEFF${text.replaceAll('\n', '\r\n')}`)]).toEqual(['archived', 'archived']);
});

it.each([
  ...[
    'Proposed by: Ana',
    '**Rejected:** a second printer',
    'Superseded by: —\nSupersedes: none',
    '| Status | Accepted |\n|---|---|\n| Superseded by | |',
    '![build](https://img.example/badge/build-cancelled-grey)',
    '## Context\n\nThe old driver is deprecated.\n\n```yaml\nstatus: rejected\n```',
    '## Options\n\n### A second printer\n\nStatus: rejected',
    '## Links\n\n* [ADR-7](0007-a.md), superseded by [ADR-8](0008-b.md)',
  ].map(headed),
  '# Print labels\n\nWe had a driver. It was deprecated in 2020.\n\n- Ink\n  - Rejected because it smears',
  '# Deprecated printers go to the depot\n\nAll of them.',
  '# Handle failed parcels (rejected or lost)\n\nAll of them.',
  '---\nstatus: accepted\nsuperseded-by: []\ndeprecated: false\n---\n# Print labels',
])('nothing in %j is taken for its status', (text) => expect(standingOf(text)).toBe('active'));

it.each([
  ['0001-labels.superseded.md', 'archived'],
  ['0001-REJECTED-labels.md', 'archived'],
  ['0001-rejected-labels.md', 'active'],
  ['YYYYMMDD-title.md', ''],
])('a file called %s is read as %j', (name, standing) => expect(standingOf(headed(''), name)).toBe(standing));

it('an ADR whose status is not found is named', () => {
  expect(importFolder({ '0001-a.md': headed('Durum: Reddedildi') }).said).toContain('0001-a.md: No status was found');
});

it('a remark on an entry of a log names the entry', () => {
  const log = '# Decisions\n\n## D-1 Ink\n\nStatus: Marinating\n\n## D-2 Heat\n\nStatus: Accepted';
  expect(importFolder({ 'DECISIONS.md': log }).said).toContain('"D-1 Ink": The status "Marinating" is not known');
});

it('a folder named after a status gives it to its ADRs, and the import says so', () => {
  const imported = importFolder({ 'rejected/0001-a.md': headed(''), 'archive/0002-b.md': nygard('Accepted') });
  expect([standings(imported), imported.said]).toEqual([
    ['archived', 'active'],
    expect.stringContaining('filed under'),
  ]);
});

it('of two statuses that disagree, the one that was taken is named', () => {
  const imported = importFolder({ '0001-a.md': `---\nstatus: proposed\n---\n${nygard('Accepted')}` });
  expect([standings(imported), imported.said]).toEqual([['proposed'], expect.stringContaining('two statuses')]);
});
