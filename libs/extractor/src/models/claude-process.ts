import { execFile } from 'node:child_process';
import { accessSync, constants, mkdtempSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Environment } from './backend';

export interface Exit {
  stdout: string;
  stderr: string;
  /** Killed by the timeout or the abort signal. */
  killed: boolean;
}

interface Run {
  env: Environment;
  input?: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** A relative folder on PATH is skipped, since it would run a file from the repository. */
export function findClaude(env: Environment): string | null {
  const name = process.platform === 'win32' ? 'claude.exe' : 'claude';
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, name)).find(isProgram) ?? null;
}

/** Runs the client in an empty folder, with our hooks off and `@path` attaching nothing. */
export async function runClaude(program: string, args: string[], run: Run): Promise<Exit> {
  const cwd = mkdtempSync(join(run.env.TMPDIR || tmpdir(), 'issueops-claude-'));
  const env = { ...run.env, ISSUEOPS_DISABLE: '1', CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' };
  try {
    return await new Promise((resolve) => {
      const options = { cwd, env, timeout: run.timeoutMs, killSignal: 'SIGKILL', maxBuffer: 2 ** 24 } as const;
      const kill = () => child.kill('SIGKILL');
      const child = execFile(program, args, { ...options, windowsHide: true }, (error, stdout, stderr) => {
        run.signal?.removeEventListener('abort', kill);
        const spawnError = typeof error?.code === 'string' ? error.message : '';
        resolve({ stdout, stderr: stderr || spawnError, killed: child.killed });
      });
      run.signal?.addEventListener('abort', kill);
      // A client that exits without reading its input says why on its own output.
      child.stdin?.on('error', () => undefined).end(run.input);
    });
  } finally {
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 });
  }
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
