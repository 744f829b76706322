import { spawn } from 'node:child_process';
import { join } from 'node:path';
import type { Call } from './call';

/** Starts the background process, which ends itself at its own deadline. */
export function startBackground({ project, payload }: Call, job: 'sync' | 'checkpoint'): void {
  const args = [join(__dirname, 'background.js'), project.cwd, payload.sessionId, job];
  spawn(process.execPath, args, { detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', () => undefined)
    .unref();
}
