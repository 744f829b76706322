import { execFile } from 'node:child_process';
import { accessSync, constants, mkdtempSync, readFileSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { isAbsolute, join, posix, win32 } from 'node:path';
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

/** The last line of the batch file that npm, pnpm or Yarn writes names a file by its path from the batch file's folder. */
const SHIM_TARGET = /"%(?:~dp0|dp0%)\\?([^"%]+\.(?:exe|[cm]?js))"\s+%\*/i;

function isFile(path: string, mode = constants.X_OK): boolean {
  try {
    accessSync(path, mode);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A batch file runs only through cmd.exe, which would cut and expand a prompt. So what it names is run instead. */
function shimTarget(folder: string): string | null {
  const shim = join(folder, 'claude.cmd');
  const named = isFile(shim, constants.R_OK) && SHIM_TARGET.exec(readFileSync(shim, 'utf8'))?.[1];
  const target = named && join(folder, ...named.split('\\'));
  return target && isFile(target, constants.R_OK) ? target : null;
}

/** The client's program or script. A relative folder on PATH is skipped, since it would run a file from the repository. */
export function findClaude(env: Environment, platform: NodeJS.Platform = process.platform): string | null {
  const isWindows = platform === 'win32';
  // Windows spells it `Path`, and a copy of the environment does not ignore letter case as the original does.
  const path = env.PATH ?? (isWindows ? Object.entries(env).find(([name]) => /^path$/i.test(name))?.[1] : '') ?? '';
  const folders = isWindows ? path.replaceAll('"', '').split(win32.delimiter) : path.split(posix.delimiter);
  for (const folder of folders.filter((each) => isAbsolute(each))) {
    const program = join(folder, isWindows ? 'claude.exe' : 'claude');
    const found = isFile(program) ? program : isWindows && shimTarget(folder);
    if (found) return found;
  }
  return null;
}

/** Such as `2.1.169`. Null if the client is not on PATH, or does not say. */
export async function claudeVersion(env: Environment): Promise<string | null> {
  const program = findClaude(env);
  if (program === null) return null;
  const { stdout } = await runClaude(program, ['--version'], { env, timeoutMs: 10_000 });
  return /^\d+\.\d+\.\d+/m.exec(stdout)?.[0] ?? null;
}

/** Runs the client in an empty folder, with our hooks off and `@path` attaching nothing. */
export async function runClaude(program: string, args: string[], run: Run): Promise<Exit> {
  const cwd = mkdtempSync(join(run.env.TMPDIR || tmpdir(), 'issueops-claude-'));
  const env = { ...run.env, ISSUEOPS_DISABLE: '1', CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' };
  const [file, words] = /\.[cm]?js$/i.test(program) ? [process.execPath, [program, ...args]] : [program, args];
  try {
    return await new Promise((resolve) => {
      const options = { cwd, env, timeout: run.timeoutMs, killSignal: 'SIGKILL', maxBuffer: 2 ** 24 } as const;
      const kill = () => child.kill('SIGKILL');
      const child = execFile(file, words, { ...options, windowsHide: true }, (error, stdout, stderr) => {
        run.signal?.removeEventListener('abort', kill);
        const spawnError = typeof error?.code === 'string' ? error.message : '';
        resolve({ stdout, stderr: stderr || spawnError, killed: child.killed });
      });
      run.signal?.addEventListener('abort', kill);
      // A client that exits without reading its input says why on its own output.
      child.stdin?.on('error', () => undefined).end(run.input);
    });
  } finally {
    // Windows keeps the folder while any child of the client lives, and that must not lose a paid answer.
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
  }
}
