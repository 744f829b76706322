import { touch } from './steps';
import { posix } from 'node:path';
import { LIMITS } from './limits';
import { takeInput, type Shell } from './shell';
import { HOLE, unknownFrom, isKnown } from './unknown-text';

/** The name of a file that only the running command will know, such as mktemp's. Its contents are still tracked. */
export function temporaryPath(shell: Shell): string {
  return `/${HOLE}${++shell.spent.temporaryFiles}${HOLE}`;
}

const DRIVE = /^[a-z]:[\\/]/i;

/** With forward slashes. Git Bash writes C:/ as /c/, and any other path from the root depends on the shell. */
function onWindows(folder: string, path: string): string {
  const spelled = path.replaceAll('\\', '/').replace(/^\/([a-z])\//i, (_, drive: string) => `${drive.toUpperCase()}:/`);
  if (DRIVE.test(spelled) || spelled.startsWith(`/${HOLE}`)) return spelled;
  return /^(?:\/|[a-z]:)/i.test(spelled) ? HOLE : `${folder.replaceAll('\\', '/')}/${spelled}`;
}

/** The absolute path, or undefined if it cannot be known. */
export function locate(shell: Shell, path: string, cwd = shell.state.cwd): string | undefined {
  const whole = DRIVE.test(shell.context.cwd) ? onWindows(cwd, path) : path.startsWith('/') ? path : `${cwd}/${path}`;
  return isKnown(whole.replace(/^\/\0\d+\0/, '')) ? posix.normalize(whole).replace(/(?<=.)\/$/, '') : undefined;
}

/** The file that a word most likely means, even in an unknown folder or after a parameter such as `-Path:`. */
export function resolveName(shell: Shell, word: string): string | undefined {
  if (word.length > 1000 || word.includes('\n')) return undefined;
  const { context, state, dialect } = shell;
  const home = (dialect === 'powershell' ? context.folders?.USERPROFILE : undefined) ?? context.home ?? HOLE;
  const path = (dialect === 'bash' ? word : word.replaceAll('\\', '/'))
    .replace(/^-[\w-]+[:=]/, '')
    .replace(/^(?:~|\$HOME)(?=\/)/i, () => home);
  const place = locate(shell, path, isKnown(state.cwd) ? state.cwd : context.cwd);
  return place && isKnown(place) && !/^\/(?:dev|proc)\//.test(place) ? place : undefined;
}

/** Remembers a word that may name a file, in case some posted text turns out to be unknown. */
export function noteName(shell: Shell, word: string): void {
  const place = shell.named.size < LIMITS.paths && resolveName(shell, word);
  if (place) shell.named.add(place);
  if (place || !isKnown(word)) touch(shell, place || undefined);
}

/** What the file would hold at this point, or null if it is known not to exist. */
export function readFile(shell: Shell, path: string): string | null {
  if (path === '-' || path === '/dev/stdin' || path === '/dev/fd/0') return takeInput(shell);
  if (path === '/dev/null') return '';
  const place = locate(shell, path);
  touch(shell, place);
  if (place === undefined || /^\/(?:dev|proc)\//.test(place)) return HOLE;
  const written = shell.state.files.get(place);
  if (written !== undefined) return written;
  if (!shell.state.diskIsFresh || !isKnown(place)) return HOLE;
  const text = shell.context.readFile(place);
  return text !== null && text.length > LIMITS.size ? HOLE : text;
}

export function writeFile(shell: Shell, path: string, text: string, append = false): void {
  if (path.startsWith('/dev/')) return;
  const place = locate(shell, path);
  touch(shell, place);
  if (place === undefined) forgetFiles(shell);
  else shell.state.files.set(place, (append ? (readFile(shell, place) ?? '') : '') + text);
}

export function forgetFiles({ state }: Shell): void {
  for (const [path, text] of state.files) {
    const marked = unknownFrom(text);
    if (marked === HOLE) state.files.delete(path);
    else state.files.set(path, marked);
  }
  state.diskIsFresh = false;
}
