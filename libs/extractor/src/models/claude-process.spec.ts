import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findClaude, runClaude } from './claude-process';

let root: string;
beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'issueops path '))));
afterEach(() => rmSync(root, { recursive: true }));

function put(name: string, text = ''): string {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

const onWindows = (...folders: string[]): string | null =>
  findClaude({ Path: folders.map((folder) => `"${join(root, folder)}"`).join(';') }, 'win32');

describe('the client on Windows', () => {
  it.each([
    ['npm, for a program', 'npm/lib/claude.exe', String.raw`"%dp0%\lib\claude.exe"   %*`],
    [
      'npm, for a script',
      'npm/lib/cli.js',
      String.raw`IF EXIST "%dp0%\node.exe" (SET "_prog=%dp0%\node.exe")` +
        '\r\n' +
        String.raw`"%_prog%"  "%dp0%\lib\cli.js" %*`,
    ],
    ['pnpm or Yarn', 'global/cli.js', String.raw`"%~dp0\node.exe"  "%~dp0\..\global\cli.js" %*`],
  ])('is what claude.cmd names, as written by %s', (_, target, line) => {
    put('npm/claude', '#!/bin/sh');
    put('npm/node.exe');
    put('npm/claude.cmd', `@ECHO off\r\n${line}\r\n`);
    const program = put(target);
    expect(onWindows('empty', 'npm')).toBe(program);
  });

  it('is looked for further on after a batch file that names nothing, or something that is gone', () => {
    put('own/claude.cmd', 'wsl claude %*');
    put('stale/claude.cmd', String.raw`"%dp0%\gone.exe" %*`);
    expect(onWindows('own', 'stale')).toBeNull();
    const program = put('native/claude.exe');
    expect(onWindows('own', 'stale', 'native')).toBe(program);
  });

  it('gets its arguments untouched by any shell when it is a script', async () => {
    const script = put('cli.js', 'console.log(JSON.stringify(process.argv.slice(2)))');
    const args = ['--tools', '', 'Two\nlines, "quoted" & %PATH% ^ 日本語'];
    const { stdout } = await runClaude(script, args, { env: {}, timeoutMs: 60_000 });
    expect(JSON.parse(stdout)).toEqual(args);
  });
});
