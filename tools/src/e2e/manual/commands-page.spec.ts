import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, WORKSPACE_ROOT } from '@issueops/rig';

const sandbox = createSandbox();
const checkout = sandbox.repo();
afterAll(() => sandbox.dispose());

const found = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name]) => name!).sort();

/** One list of a help text, such as `Options`. */
const listIn = (help: string, title: string): string => help.split(`\n${title}:\n`)[1]?.split('\n\n')[0] ?? '';
const flagsInHelp = (help: string): string[] => found(listIn(help, 'Options'), /^ {2}(?:-\w, )?(--[\w-]+)/gm);
const flagsInTable = (section: string): string[] => found(found(section, /^\| (`--.*?) \|/gm).join(), /`(--[\w-]+)/g);

test('docs/commands.md has exactly the commands, arguments and flags that the CLI has', async () => {
  const root = (await checkout.cli(['--help'])).stdout;
  const real: Record<string, string[]> = { 'Global flags': flagsInHelp(root) };
  const names = found(root, /^ {2}([a-z][\w-]*)/gm).filter((name) => name !== 'help');
  for (const { stdout } of await Promise.all(names.map((name) => checkout.cli([name, '--help'])))) {
    const usage = /^Usage: issueops (.*)/.exec(stdout)![1]!.replace(' [options]', '');
    real[`\`${usage}\``] = flagsInHelp(stdout).filter((flag) => flag !== '--help');
  }

  const sections = readFileSync(join(WORKSPACE_ROOT, 'docs/commands.md'), 'utf8').split(/^## /m).slice(1);
  const documented = sections.map((section) => [section.split('\n')[0]!.trim(), flagsInTable(section)]);
  expect(Object.fromEntries(documented)).toEqual(real);
});
