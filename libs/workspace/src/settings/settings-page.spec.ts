import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE_ROOT } from '@issueops/rig';
import { KEYS } from './keys';

const page = readFileSync(join(WORKSPACE_ROOT, 'docs/settings.md'), 'utf8');
const table = page.split(/^## /m).find((section) => section.startsWith('Keys'))!;
const rows = new Map([...table.matchAll(/^\| `(.+?)` +\| (.*?) +\|.*/gm)].map((row) => [row[1], row]));

test('docs/settings.md has exactly the settings that exist, with their defaults', () => {
  const documented = [...rows].map(([name, row]) => [name, row[2]]);
  const real = Object.entries(KEYS).map(([name, { fallback }]) => [name, `\`${JSON.stringify(fallback)}\``]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(real));
});

test('docs/settings.md names every choice that a setting takes', () => {
  const choices = Object.entries(KEYS).flatMap(([name, { expected }]) =>
    (/^one of (.*)/.exec(expected)?.[1]?.split(', ') ?? []).map((choice) => ({ name, choice })),
  );
  expect(choices).not.toEqual([]);
  expect(
    choices.filter(({ name, choice }) => !new RegExp(`\`"?${choice}"?\``).test(rows.get(name)?.[0] ?? '')),
  ).toEqual([]);
});
