import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, describeWithPowerShell, installPowerShell } from '@issueops/rig';
import { correctCommand } from '../correct-command';
import type { Site } from '../issue-call';
import { mayTouchIssue } from '../may-touch-issue';
import { readPowerShell } from './read-powershell';

// One command a line, with ⏎ for a line break. Those marked "? " cannot be known in full.
const lines = readFileSync(join(__dirname, '../fixtures/powershell.txt'), 'utf8').trimEnd().split('\n');
const STAND_IN = `#!/bin/bash
for word; do
  case $previous:$word in -F:-) cat ;; -F:*) cat "$word" ;; -b:*) printf %s "$word" ;; *:--body=*) printf %s "\${word#*=}" ;; esac
  previous=$word
done >> "$LOG"
printf '\\0%s' "$@" >> "$LOG"
printf '\\1' >> "$LOG"
`;
const RUN_EACH = `foreach ($case in Get-ChildItem -Directory) {
  Set-Location $case.FullName
  $env:LOG = "$pwd/log"
  try { & ([scriptblock]::Create((Get-Content command -Raw))) } catch {}
}`;

const commandOf = (line: string): string => line.replace(/^\? /, '').replaceAll('⏎', '\n');
const read = (command: string) => readPowerShell(command, { cwd: '/shop', readFile: () => null }).calls;

describeWithPowerShell(describe)('beside the real PowerShell', () => {
  const sandbox = createSandbox();
  afterAll(() => sandbox.dispose());

  /** For each command, the body and then the arguments of each call of gh. One pwsh runs them all, as it starts slowly. */
  function run(name: string, commands: string[]): string[][][] {
    const [bin, cwd] = [join(sandbox.root, 'bin'), join(sandbox.root, name)];
    installPowerShell(sandbox);
    writeFileSync(join(bin, 'gh'), STAND_IN, { mode: 0o755 });
    const logs = commands.map((command, at) => {
      mkdirSync(join(cwd, `${at}`), { recursive: true });
      writeFileSync(join(cwd, `${at}/command`), command);
      writeFileSync(join(cwd, `${at}/log`), '');
      return join(cwd, `${at}/log`);
    });
    const env = { PATH: bin, HOME: join(sandbox.root, 'home'), LANG: 'C.UTF-8' };
    execFileSync(join(bin, 'pwsh'), ['-NoProfile', '-Command', `${RUN_EACH}; exit 0`], { cwd, env, stdio: 'ignore' });
    const callsIn = (log: string): string[] => readFileSync(log, 'utf8').split('\x01').slice(0, -1);
    return logs.map((log) => callsIn(log).map((call) => call.split('\0')));
  }

  let ran: string[][][];
  beforeAll(() => void (ran = run('cases', lines.map(commandOf))), 120_000);

  it.each(lines.map((line, index) => [line, index] as const))('reads the same from %s', (line, index) => {
    const calls = read(commandOf(line));

    expect(calls).toHaveLength(ran[index]!.length);
    expect(calls.length === 0 || mayTouchIssue(commandOf(line), 'powershell')).toBe(true);
    calls.forEach((call, at) => {
      const [body, ...words] = ran[index]![at]!;
      if (line.startsWith('? ')) {
        expect([undefined, words[words.lastIndexOf('-t') + 1]]).toContain(call.title?.value);
        expect([undefined, body]).toContain(call.body?.value);
      } else {
        expect((call.site as Site).words.map(({ text }) => text)).toEqual(words);
        expect(call.body ? call.body.value : '').toBe(body);
      }
    });
  });

  it('corrects each command so that gh gets the new value as it is', () => {
    const milestone = "It’s $5, isn't `it`; (2.0) 日本";
    const corrected = lines.map(commandOf).flatMap((command) => {
      const [call] = read(command);
      return (call && correctCommand(command, call, [{ field: 'milestone', set: milestone }])) ?? [];
    });

    expect(corrected.length).toBeGreaterThan(lines.length / 2);
    const results = run('corrected', corrected);
    expect(corrected.filter((_, at) => !results[at]![0]?.includes(milestone))).toEqual([]);
  }, 120_000);
});
