import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@issueops/rig';
import type { Site } from './issue-call';
import { mayTouchIssue } from './may-touch-issue';
import { readCommand } from './read-command';

// One command a line, with ⏎ for a line break. Those marked "? " cannot be known in full.
const lines = readFileSync(join(__dirname, 'fixtures/awkward.txt'), 'utf8').trimEnd().split('\n');
const STAND_IN = `#!/bin/bash
for word; do
  case $previous:$word in -F:-) cat ;; -F:*) cat "$word" ;; -b:*) printf %s "$word" ;; *:-b=*) printf %s "\${word#-b=}" ;; esac
  previous=$word
done >> "$LOG"
printf '\\0%s' "$@" >> "$LOG"
printf '\\1' >> "$LOG"
`;
const sandbox = createSandbox();
const bin = join(sandbox.root, 'stand-in');
beforeAll(() => {
  mkdirSync(bin);
  writeFileSync(join(bin, 'gh'), STAND_IN, { mode: 0o755 });
});
afterAll(() => sandbox.dispose());

it.each(lines.map((line, index) => [line, index] as const))('agrees with bash on %s', (line, index) => {
  const command = line.replace(/^\? /, '').replaceAll('⏎', '\n');
  const cwd = join(sandbox.root, `case-${index}`);
  const log = join(cwd, 'log');
  mkdirSync(cwd);
  writeFileSync(log, '');
  const env = { PATH: `${bin}:/usr/bin:/bin`, HOME: cwd, TMPDIR: cwd, LOG: log };
  execFileSync('bash', ['-c', `${command}\ntrue`], { cwd, env, stdio: 'ignore' });
  const real = readFileSync(log, 'utf8')
    .split('\x01')
    .slice(0, -1)
    .map((record) => record.split('\0'));

  const calls = readCommand(command, { cwd, home: cwd, readFile: () => null }).calls;

  expect(calls).toHaveLength(real.length);
  expect(calls.length === 0 || mayTouchIssue(command)).toBe(true);
  calls.forEach((call, at) => {
    const [body, ...words] = real[at]!;
    if (line.startsWith('? ')) {
      expect([undefined, words[words.lastIndexOf('-t') + 1]]).toContain(call.title?.value);
      expect([undefined, body]).toContain(call.body?.value);
    } else {
      expect(call.body ? call.body.value : '').toBe(body);
      if (!line.includes('mktemp')) expect((call.site as Site).words.map(({ text }) => text)).toEqual(words);
    }
  });
});
