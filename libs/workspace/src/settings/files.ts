import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import type { Env } from '@issueops/github';
import { isPlaceholder } from '@issueops/store';
import { type Checkout, gitDirOf, isInside, realPath } from '../git/checkout';
import { git } from '../git/git';

export interface SettingsFile {
  path: string;
  layer: 'user' | 'project' | 'local';
  /** Whether the person at this machine wrote it, rather than whoever wrote the repository. */
  isOwn: () => boolean;
}

const LOCAL = 'settings.local.json';
const MAX_INDEX_BYTES = 4 * 1024 * 1024;

/** As Claude Code finds it. On Windows, Git Bash or a company's logon may point HOME somewhere else. */
export const homeOf = ({ HOME, USERPROFILE }: Env): string =>
  (process.platform === 'win32' ? (USERPROFILE ?? HOME) : (HOME ?? USERPROFILE)) ?? homedir();

/**
 * A shortcut that saves each hook from spawning git: true if git's index has no such file, and no link or submodule on
 * its path. A version 4 index abbreviates names and a split index keeps them elsewhere, so those give false.
 */
function isSurelyUntracked(root: string, path: string): boolean {
  const gitDir = gitDirOf(root) ?? root;
  const index = join(gitDir, 'index');
  if (path !== join(root, '.claude', LOCAL) || realPath(path) !== path || !existsSync(index)) return false;
  if (statSync(index).size > MAX_INDEX_BYTES || readdirSync(gitDir).some((name) => name.startsWith('sharedindex.')))
    return false;
  const text = readFileSync(index, 'latin1');
  return text.charCodeAt(7) < 4 && !/\.claude(?:\0|\/settings\.local\.json)/i.test(text);
}

/** Asks about the file's real path too: a repository could reach a tracked file through a link or a submodule. */
function isUntracked(root: string, path: string, env: Env): boolean {
  if (isSurelyUntracked(root, path)) return true;
  const real = realPath(path);
  const folder = dirname(real);
  if (folder !== dirname(path) && existsSync(join(folder, '.git'))) return false;
  if (!isInside(root, real)) return true;
  const names = [real, folder].map((each) => relative(root, each).replaceAll('\\', '/').toLowerCase());
  const tracked = git(root, env, ['ls-files', '-z', '--', ...names.map((name) => `:(icase,literal)${name || '.'}`)]);
  return tracked !== null && !tracked.split('\0').some((name) => names.includes(name.toLowerCase()));
}

/** The files that exist, lowest precedence first. As in Claude Code, a subfolder's apply if it was started there. */
export function settingsFiles({ root, mainRoot }: Checkout, cwd: string, env: Env): SettingsFile[] {
  const start = [env.CLAUDE_PROJECT_DIR, cwd]
    .flatMap((path) => (path ? realPath(path) : []))
    .find((path) => isInside(root, path));
  const folders = [root];
  for (let folder = start ?? root; folder !== root; folder = dirname(folder)) folders.splice(1, 0, folder);

  const user = join(env.CLAUDE_CONFIG_DIR || join(homeOf(env), '.claude'), 'settings.json');
  const project = (folder: string): SettingsFile => ({
    path: join(folder, '.claude', 'settings.json'),
    layer: 'project',
    isOwn: () => false,
  });
  const local = (folder: string): SettingsFile => {
    const path = join(folder, '.claude', LOCAL);
    let own: boolean | undefined;
    return {
      path,
      layer: 'local',
      isOwn: () => (own ??= isUntracked(isInside(root, folder) ? root : mainRoot, path, env)),
    };
  };
  const files: SettingsFile[] = [
    { path: user, layer: 'user', isOwn: () => true },
    ...folders.map(project).filter(({ path }) => path !== user),
    ...[...new Set([mainRoot, ...folders])].map(local),
  ];
  return files.filter(({ path }) => existsSync(path) && !isPlaceholder(path));
}
