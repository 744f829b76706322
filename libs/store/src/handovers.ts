// A sandboxed command leaves work for the hook that runs after it. The work travels as a file in the sandbox's
// temporary folder, never through the command's output, and is signed with a key that only the session's state holds.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Json, replaceFile, type StateFolder } from './state-folder';

type Env = Record<string, string | undefined>;

/** How a session's hooks let its sandboxed commands hand work to them. */
export interface HandoverOffer {
  key: string;
  /** The folders in which the hooks look for work. Hooks compute these each time, and never trust the saved list. */
  folders: string[];
}

const NAME = /^\d{13}-[0-9a-f]{8}$/;
/** Twice what `capture` accepts, since the input is escaped once more. */
const MAX_BYTES = 21 * 2 ** 20;

/** The client gives the sandbox one temporary folder, under a root that depends on its settings and the system. */
function foldersOf(sessionId: string, { CLAUDE_CODE_TMPDIR, TMPDIR }: Env): string[] {
  const user = process.getuid?.();
  const roots = user === undefined ? [] : [...new Set([CLAUDE_CODE_TMPDIR, TMPDIR, '/tmp'])];
  return roots.flatMap((root) => (root ? join(root, `claude-${user}`, `issueops-${sessionId}`) : []));
}

export const offerHandovers = (sessionId: string, env: Env, before: HandoverOffer | null): HandoverOffer => ({
  key: before?.key ?? randomBytes(32).toString('hex'),
  folders: foldersOf(sessionId, env),
});

const signatureOf = (key: string, text: string): string => createHmac('sha256', key).update(text).digest('hex');

/** Writes the signed text to the first writable folder. False if there is none. */
export function leaveHandover({ key, folders }: HandoverOffer, text: string): boolean {
  const name = `${Date.now()}-${randomBytes(4).toString('hex')}`;
  for (const folder of folders.filter((each) => existsSync(dirname(each)))) {
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      replaceFile(join(folder, name), (file) => writeFileSync(file, `${signatureOf(key, text)}\n${text}`));
      return true;
    } catch {
      // The next folder may be writable.
    }
  }
  return false;
}

/** The paths of a session's handovers, oldest first. No link is followed, since the sandbox can write there. */
export function waitingHandovers(sessionId: string, env: Env): string[] {
  return foldersOf(sessionId, env).flatMap((folder) => {
    try {
      if (!lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
      const names = readdirSync(folder).filter((name) => NAME.test(name));
      return names.sort().map((name) => join(folder, name));
    } catch {
      // The folder has just been removed, or belongs to another user.
      return [];
    }
  });
}

/** Null unless the file was signed with this key. */
export function readHandover(path: string, key: string): string | null {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_BYTES) return null;
  const content = readFileSync(path, 'utf8');
  const text = content.slice(content.indexOf('\n') + 1);
  const [given, expected] = [Buffer.from(content.split('\n', 1).join()), Buffer.from(signatureOf(key, text))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? text : null;
}

export function removeHandover(path: string): void {
  rmSync(path, { force: true, recursive: true });
  try {
    rmdirSync(dirname(path));
  } catch {
    // Other handovers are waiting in it.
  }
}

const isReport = (value: Json): value is Json & { text: string } => typeof value.text === 'string';

export const reportsFolder = (sessionId: string): string => `cache/reports/${sessionId}`;

/** Saves the outcome of a handover until a hook tells Claude. */
export function saveReport(state: StateFolder, sessionId: string, name: string, text: string): void {
  state.writeCache(`${reportsFolder(sessionId)}/${name}.json`, { text });
}

export const hasReports = (state: StateFolder, sessionId: string): boolean =>
  state.stems(reportsFolder(sessionId)).length > 0;

export function takeReports(state: StateFolder, sessionId: string): string[] {
  const folder = reportsFolder(sessionId);
  return state
    .stems(folder)
    .sort()
    .flatMap((stem) => {
      const report = state.readCache(`${folder}/${stem}.json`, isReport);
      state.removeCache(`${folder}/${stem}.json`);
      return report?.text ?? [];
    });
}
