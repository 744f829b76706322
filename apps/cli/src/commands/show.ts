import type { MemoryRecord } from '@issueops/records';
import * as workflows from '@issueops/workflows';
import { print, type Printing, remark } from '../output';
import { type Definition, examples } from '../program';
import { recordTable } from '../wording';
import { inWorkspace } from '../workspace';

type Field = [label: string, value: string | string[] | null | undefined];

function contentOf(record: MemoryRecord): Field[] {
  if (record.kind === 'decision') {
    return [
      ['What', record.what],
      ['Why', record.why],
      ['Rejected', record.alternatives],
      ['Consequences', record.consequences],
    ];
  }
  if (record.kind !== 'handoff')
    return [
      ['Says', record.text],
      ['Cures', record.error],
      ['Priority', record.priority?.toString()],
    ];
  return [
    ['Summary', record.summary],
    ['Branch', record.branch],
    ['Next', record.next],
    ['Done', record.done],
    ['Dead ends', record.deadEnds],
    ['Decisions', record.decisions],
    ['Commits', record.commits.map(({ sha, subject }) => `${sha} ${subject}`)],
    ['Files', record.files],
    ['Checks', record.checks.map(({ command, passed }) => `${passed ? 'passed' : 'failed'}: ${command}`)],
  ];
}

function describe({ record, history, neighbours, problem }: workflows.Shown): string {
  const fields: Field[] = [
    ...contentOf(record),
    ['Applies to', record.paths.join(', ')],
    ['Tags', record.tags.join(', ')],
    ['Evidence', record.evidence && `${record.evidence.by}: ${record.evidence.quote}`],
    ['Source', record.source],
    ['Superseded by', record.supersededBy?.ref],
    ['Retired because', record.retiredBecause],
    ['Lost its slug to', record.conflictsWith?.ref],
    ['History', history.length ? recordTable(history).split('\n') : []],
    [
      'Links',
      neighbours.map(({ relation, direction, record: { ref } }) =>
        direction === 'out' ? `this ${relation} ${ref}` : `${ref} ${relation} this`,
      ),
    ],
    ['Not sent because', problem],
  ];
  const lines = fields.flatMap(([label, value]) => {
    if (!value?.length) return [];
    return Array.isArray(value) ? [`${label}:`, ...value.map((item) => `  - ${item}`)] : `${label}: ${value}`;
  });
  const { ref, kind, status, delivery, scope, category, createdAt, author, url } = record;
  const heading = `${ref} (${[kind, status, delivery, scope, category].join(', ')})`;
  return [heading, [createdAt.slice(0, 10), author, url].filter(Boolean).join('  '), '', ...lines].join('\n');
}

export const show: Definition = (program) =>
  program
    .command('show')
    .description('show one record with its history and links')
    .argument('<ref>', 'a ref such as 132/use-sessions, or a slug or id that is unique')
    .addHelpText('after', examples('issueops show 132/use-sessions', 'issueops show use-sessions --json'))
    .action((ref: string, options: Printing) =>
      inWorkspace(async (workspace) => {
        const shown = await workflows.show(workspace, ref);
        const { record, history, neighbours, unrefreshed } = shown;
        print(options, { ...record, history, neighbours }, () => describe(shown));
        remark(unrefreshed && `${unrefreshed}\nThis comes from the cache.`);
      }),
    );
