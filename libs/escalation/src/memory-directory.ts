import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';

type Env = Readonly<Record<string, string | undefined>>;

export interface MemoryLocation {
  /** The main checkout's root, which subdirectories and worktrees share; outside git, the working directory. */
  root: string;
  env: Env;
  /** Claude Code's setting of that name. */
  autoMemoryDirectory?: string;
}

const MAX_KEY_LENGTH = 200;
/** The client ignores any other name. */
const FOLDER_NAME = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[\w-]{1,64}$/i;

/** The folder that Claude Code loads this project's memory from. */
export function memoryDirectory({ root, env, autoMemoryDirectory: chosen = '' }: MemoryLocation): string {
  if (/^~[/\\]/.test(chosen)) return resolve(homeOf(env), `.${chosen.slice(1)}`);
  // The client ignores a relative value.
  if (isAbsolute(chosen)) return resolve(chosen);
  const remote = env.CLAUDE_CODE_REMOTE_MEMORY_DIR;
  return join(remote ? resolve(root, remote, 'projects', keyOf(root)) : projectFolder(root, env), 'memory');
}

/** The folder of the transcripts of sessions that start in `root`. */
export function projectFolder(root: string, env: Env): string {
  const name = (env.CLAUDE_CONFIG_DIR && env.CLAUDE_CODE_PROJECT_DIR_NAME) || '';
  return join(claudeFolder(env), 'projects', FOLDER_NAME.test(name) ? name : keyOf(root));
}

/** Where Claude Code keeps the user's settings, plugins and projects. */
export const claudeFolder = (env: Env): string => resolve(env.CLAUDE_CONFIG_DIR || join(homeOf(env), '.claude'));

/** The memory folder of every project that has one in the default place, even if its checkout is gone. */
export function defaultMemoryDirectories(env: Env): string[] {
  const projects = resolve(env.CLAUDE_CODE_REMOTE_MEMORY_DIR || claudeFolder(env), 'projects');
  const keys = existsSync(projects) ? readdirSync(projects) : [];
  return keys.map((key) => join(projects, key, 'memory')).filter((path) => existsSync(path));
}

function homeOf(env: Env): string {
  const home = process.platform === 'win32' ? env.USERPROFILE || env.HOME : env.HOME;
  if (!home)
    throw new Error("Cannot find Claude's memory folder because HOME is not set. Set HOME or CLAUDE_CONFIG_DIR.");
  return home;
}

/** Must agree with the client, which counts UTF-16 units rather than characters. */
function keyOf(root: string): string {
  const path = existsSync(root) ? realpathSync(root) : resolve(root);
  const key = path.replace(/[^A-Za-z0-9]/g, '-');
  if (key.length <= MAX_KEY_LENGTH) return key;
  const hash = path.split('').reduce((sum, unit) => (sum * 31 + unit.charCodeAt(0)) | 0, 0);
  return `${key.slice(0, MAX_KEY_LENGTH)}-${Math.abs(hash).toString(36)}`;
}
