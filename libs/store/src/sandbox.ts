// Claude Code's Bash sandbox, as a command that runs inside it sees it. Hooks run outside.
import { statSync } from 'node:fs';

export const isSandboxed = (): boolean => process.env.SANDBOX_RUNTIME === '1';

const REFUSAL = "Claude Code's sandbox does not let this command write to";

export const sandboxRefusal = (path: string): string =>
  `${REFUSAL} ${path}. Run the command in a terminal, outside the sandbox.`;

export const isSandboxRefusal = (message: string): boolean => message.includes(REFUSAL);

/** Linux answers EROFS, or EACCES and EBUSY for a single protected file. macOS answers EPERM. */
export function isRefusedWrite(error: unknown): boolean {
  const { code = '', syscall } = (error ?? {}) as NodeJS.ErrnoException;
  // Node's recursive mkdir reports a read-only file system as a missing folder.
  const isMkdir = code === 'ENOENT' && syscall === 'mkdir';
  return isSandboxed() && (isMkdir || ['EROFS', 'EACCES', 'EBUSY', 'EPERM'].includes(code));
}

/** Runs optional cleanup, and ignores a write that the sandbox refuses. A later process outside it tries again. */
export function unlessRefused(tidy: () => void): void {
  try {
    tidy();
  } catch (error) {
    if (!isRefusedWrite((error as Error).cause)) throw error;
  }
}

/** The sandbox keeps a protected file from being created by mounting the null device in its place. */
export function isPlaceholder(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isCharacterDevice() && stats.rdev === statSync('/dev/null').rdev;
  } catch {
    return false;
  }
}
