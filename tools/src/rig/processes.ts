import { execFileSync, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Env } from './environment';
import { eventually } from './eventually';

export interface Outcome {
  /** Null when a signal ended the process. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export type Running = ChildProcessWithoutNullStreams & { outcome: Promise<Outcome> };

const PROCESS_TIMEOUT_MS = 110_000;

/** The processes of one sandbox: those it started, and their descendants that name its root. */
export class Processes {
  private readonly running = new Set<Running>();

  constructor(
    private readonly root: string,
    private readonly env: Env,
  ) {}

  start(command: string, args: readonly string[], options: { cwd: string; env: Env }): Running {
    const child = spawn(command, args, { ...options, timeout: PROCESS_TIMEOUT_MS, killSignal: 'SIGKILL' });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
    // A child may exit without reading its input; its outcome says why.
    child.stdin.on('error', () => undefined);
    const outcome = new Promise<Outcome>((resolve, reject) => {
      child.on('error', reject).on('close', (code) => resolve({ code, ...output }));
    });
    const running = Object.assign(child, { outcome });
    this.running.add(running);
    child.on('close', () => this.running.delete(running));
    return running;
  }

  /** Waits for all of them, or for those whose command line holds this text. */
  async settled(text = ''): Promise<void> {
    await eventually(() => {
      const list = execFileSync('ps', ['-A', '-ww', '-o', 'args='], {
        env: this.env,
        encoding: 'utf8',
        maxBuffer: Infinity,
      });
      const left = [
        ...[...this.running].map((child) => child.spawnargs.join(' ')),
        ...list.split('\n').filter((line) => line.includes(this.root)),
      ].filter((line) => line.includes(text));
      if (left.length > 0) throw new Error(`Still running in the sandbox:\n${left.join('\n')}`);
    }, 60_000);
  }

  /** Ends what a failed test left open, such as a session waiting for input. */
  killChildren(): void {
    for (const child of this.running) child.kill('SIGKILL');
  }
}
