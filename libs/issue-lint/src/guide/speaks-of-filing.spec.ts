import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { speaksOfFiling } from './speaks-of-filing';

/** Model-written and model-labelled, one prompt to a line. */
const prompts = (name: string): string[] =>
  readFileSync(join(__dirname, 'fixtures', name), 'utf8')
    .trim()
    .split('\n');

it('recognises nineteen in twenty requests to file or edit issues, in English and Japanese', () => {
  const requests = prompts('filing.txt');
  expect(requests.filter(speaksOfFiling).length / requests.length).toBeGreaterThan(0.95);
});

it('passes over nineteen in twenty other prompts that mention issues, bugs or tickets', () => {
  const others = prompts('not-filing.txt');
  expect(others.filter(speaksOfFiling).length / others.length).toBeLessThan(0.05);
});

it.each([
  ['fix the issue with login', false],
  ['work on issue #12', false],
  ['fix issue #12 and add a title to the page', false],
  ['rewrite the body of #19', true],
  ['Let’s track that on GitHub', true],
  ['Don’t open an issue', false],
  ['Add an issue template', false],
  ['Go ahead and file the issue', true],
  ['Shall I create the issue?', true],
  ['Could you file this?', true],
  ['Don’t create the issue', false],
  ['Create the issue template', false],
  ['stick this in a ticket', true],
  ['flesh out issue #12', true],
  ['Issue #23 の本文を更新して', true],
])('takes "%s" for a request: %s', (prompt, isRequest) => {
  expect(speaksOfFiling(prompt)).toBe(isRequest);
});

it('finds a request before or after a long paste, whatever its spacing', () => {
  const log = 'at add a issue-42 open (file.js:1)\r\n'.repeat(100_000);
  const texts = [`\uFEFFFile  issues for these:\r\n${log}`, `${log}\r\n\tOpen an **issue**\r\n`, log];
  expect(texts.map(speaksOfFiling)).toEqual([true, true, false]);
});
