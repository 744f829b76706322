import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { speaksOfFiling } from './speaks-of-filing';

/** Model-written and model-labelled, one prompt to a line. */
const prompts = (name: string): string[] =>
  readFileSync(join(__dirname, 'fixtures', name), 'utf8')
    .trim()
    .split('\n');

it('recognises requests to file or edit issues, in English and Japanese', () => {
  expect(prompts('filing.txt').filter((prompt) => !speaksOfFiling(prompt))).toEqual([]);
});

it('passes over other talk of issues and tickets', () => {
  expect(prompts('not-filing.txt').filter(speaksOfFiling)).toEqual([]);
});

it('finds a request before or after a long paste, whatever its spacing', () => {
  const log = 'at add a issue-42 open (file.js:1)\r\n'.repeat(100_000);
  const texts = [`\uFEFFFile  issues for these:\r\n${log}`, `${log}\r\n\tOpen an **issue**\r\n`, log];
  expect(texts.map(speaksOfFiling)).toEqual([true, true, false]);
});
