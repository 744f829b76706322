import fc from 'fast-check';
import { checkIssue } from '../check';
import type { Fix, IssueCall } from '../issue';
import { compileRules } from '../rules-file';
import { applyCall } from './apply-call';
import { correctCommand } from './correct-command';
import { readCommand } from './read-command';

const read = (command: string): IssueCall[] => readCommand(command, { cwd: '/repo', readFile: () => null }).calls;
const add: Fix = { field: 'labels', add: ['a,b', "it's"] };
const drop: Fix = { field: 'labels', remove: ['WIP'] };

it.each<[string, Fix, string | null]>([
  [
    'gh issue create -t T -F - <<X | cat\nB\nX',
    add,
    `gh issue create -t T -F - --label '"a,b",it'\\''s' <<X | cat\nB\nX`,
  ],
  ['gh issue create -t T -l wip -b "$B" # note', drop, 'gh issue create -t T -b "$B" # note'],
  ['u=$(gh issue create -t T -lwip,ui -b B)', drop, 'u=$(gh issue create -t T --label=ui -b B)'],
  ['gh issue create -t T -b B -l "bug, ui"', { field: 'labels', add: ['ui'] }, 'gh issue create -t T -b B -l bug,ui'],
  ['gh issue edit 1 --add-label wip', drop, 'gh issue edit 1 --remove-label WIP'],
  ['gh issue edit 1 --remove-type', { field: 'type', set: 'Bug' }, 'gh issue edit 1 --type Bug'],
  [
    `cd a; GH_REPO=o/r sh -c 'gh issue new -t T -b B -l wip'`,
    drop,
    'cd /repo/a && gh issue create --title T --repo o/r --body B',
  ],
  ['for t in a; do gh issue create -t $t -b "$B"; done', add, null],
])('corrects %j', (command, fix, corrected) => {
  expect(correctCommand(command, read(command)[0]!, [fix])).toBe(corrected);
});

it('gives commands that pass the rule they fix and differ in nothing else', async () => {
  const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
  const names = ['bug', 'help wanted', "won't fix", 'a,b', '$x', 'say "hi"'];
  const name = fc.constantFrom(...names);
  const requirement = fc.oneof(
    name.map((label) => ['labels', { labels: { allOf: [label] } }] as const),
    name.map((label) => ['labels', { labels: { noneOf: [label] } }] as const),
    fc.constant(['title', { title: { pattern: '^[A-Z]' } }] as const),
  );
  const commands = fc
    .tuple(
      fc.constantFrom('create', 'edit 1'),
      fc.subarray(names),
      fc.constantFrom(' ', '='),
      fc.constantFrom('-b B', "-F - <<'X'\nit's $B\nX\n", '-b "$(cat <<X\nB\nX\n)"'),
      fc.constantFrom(
        (text: string) => text,
        (text: string) => `u=$(${text})`,
        (text: string) => `bash -c ${quote(text)}`,
        (text: string) => `f() { ${text}\n}; f`,
      ),
    )
    .map(([verb, labels, gap, body, wrap]) => {
      const flags = labels.map(
        (label) => `--${verb === 'create' ? '' : 'add-'}label${gap}${quote(`"${label.replaceAll('"', '""')}"`)}`,
      );
      return wrap(`gh issue ${verb} --title${gap}'a title' -m v1 ${flags.join(' ')} ${body}`);
    });
  const before = applyCall(read('gh issue create -t Old -b Old -l bug')[0]!);
  let fixed = 0;
  await fc.assert(
    fc.asyncProperty(commands, requirement, async (command, [field, require]) => {
      const compiled = await compileRules(JSON.stringify({ rules: [{ id: 'rule', require }] }), () => null);
      if (!('rules' in compiled)) throw new Error(JSON.stringify(compiled));
      const call = read(command)[0]!;
      const issue = applyCall(call, before);
      const fixes = checkIssue(compiled.rules, issue).flatMap(({ fix }) => fix ?? []);
      if (fixes.length === 0) return;
      fixed++;
      const after = applyCall(read(correctCommand(command, call, fixes)!)[0]!, before);
      expect(checkIssue(compiled.rules, after)).toEqual([]);
      expect({ ...after, [field]: issue[field] }).toEqual(issue);
      expect(Math.abs(after.labels.known.length - issue.labels.known.length)).toBe(field === 'labels' ? 1 : 0);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(fixed).toBeGreaterThan(100);
});
