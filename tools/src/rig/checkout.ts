import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { withChanges, type Env, type EnvChanges } from './environment';
import { EVENT_FIELDS, readHookResult, SESSION_ID, type HookEvent, type HookResult } from './hook-protocol';
import { CLI_SCRIPT, HOOK_SCRIPT, PLUGIN_DIR } from './locations';
import type { Outcome, Processes, Running } from './processes';

export interface SpawnOptions {
  env?: EnvChanges;
  /** Absolute, or relative to the checkout. */
  cwd?: string;
}

export interface RunOptions extends SpawnOptions {
  input?: string;
}

export interface CliResult extends Outcome {
  json<T = unknown>(): T;
}

interface Host {
  processes: Processes;
  newFolder(name: string): string;
}

/** A git work tree in a sandbox, and the ways that a person or the client runs issueops in it. */
export class Checkout {
  constructor(
    readonly path: string,
    readonly env: Env,
    private readonly host: Host,
  ) {}

  get home(): string {
    if (!this.env.HOME) throw new Error('This checkout was made without a HOME.');
    return this.env.HOME;
  }

  /** Returns stdout without its final newline, and throws if git fails. */
  git(...args: string[]): string {
    return execFileSync('git', args, { cwd: this.path, env: this.env, encoding: 'utf8', stdio: 'pipe' }).trimEnd();
  }

  /** Returns the file's absolute path. */
  write(file: string, text: string): string {
    const path = resolve(this.path, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  /** Commits everything, and returns the hash. */
  commit(message: string): string {
    this.git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message', message);
    return this.git('rev-parse', 'HEAD');
  }

  /** Replaces the `issueops` key of one settings file. */
  settings(issueops: unknown, layer: 'user' | 'project' | 'local' = 'project'): void {
    const folder = layer === 'user' ? this.configDir() : join(this.path, '.claude');
    const path = join(folder, layer === 'local' ? 'settings.local.json' : 'settings.json');
    const others = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as object) : {};
    this.write(path, `${JSON.stringify({ ...others, issueops }, null, 2)}\n`);
  }

  /** A teammate's fresh clone of this branch: the same remotes and variables, and a HOME of its own. */
  clone(options: { env?: EnvChanges } = {}): Checkout {
    const { newFolder } = this.host;
    const env = withChanges(this.env, { HOME: newFolder('home'), CLAUDE_CONFIG_DIR: undefined, ...options.env });
    const clone = new Checkout(newFolder(basename(this.path)), env, this.host);
    clone.git('clone', '--quiet', this.path, '.');
    const remotes = this.git('remote').split('\n').filter(Boolean);
    if (!remotes.includes('origin')) clone.git('remote', 'remove', 'origin');
    for (const name of remotes) {
      clone.git('remote', name === 'origin' ? 'set-url' : 'add', name, this.git('remote', 'get-url', name));
    }
    return clone;
  }

  /** A linked work tree on `branch`, which is created if need be. */
  worktree(branch: string): Checkout {
    const path = this.host.newFolder('worktree');
    this.git('worktree', 'add', '--quiet', path, ...(this.git('branch', '--list', branch) ? [branch] : ['-b', branch]));
    return new Checkout(path, this.env, this.host);
  }

  /** Starts any program here, with its input left open. */
  spawn(command: string, args: readonly string[], { env, cwd = '.' }: SpawnOptions = {}): Running {
    return this.host.processes.start(command, args, { cwd: resolve(this.path, cwd), env: withChanges(this.env, env) });
  }

  run(command: string, args: readonly string[], options: RunOptions = {}): Promise<Outcome> {
    const child = this.spawn(command, args, options);
    child.stdin.end(options.input);
    return child.outcome;
  }

  spawnCli(args: readonly string[], options: RunOptions = {}): Running {
    const child = this.spawn(process.execPath, [CLI_SCRIPT, ...args], options);
    child.stdin.end(options.input);
    return child;
  }

  async cli(args: readonly string[], options: RunOptions = {}): Promise<CliResult> {
    const outcome = await this.spawnCli(args, options).outcome;
    const json = <T>(): T => {
      try {
        return JSON.parse(outcome.stdout) as T;
      } catch (cause) {
        throw new Error(`issueops ${args.join(' ')} printed no JSON: ${JSON.stringify(outcome)}`, { cause });
      }
    };
    return { ...outcome, json };
  }

  /** Runs the compiled hook as the client would. `fields` override those of a realistic payload. */
  async hook(event: HookEvent, fields: Record<string, unknown> = {}, options: SpawnOptions = {}): Promise<HookResult> {
    const sessionId = typeof fields.session_id === 'string' ? fields.session_id : SESSION_ID;
    const input = JSON.stringify({
      session_id: sessionId,
      transcript_path: this.transcriptPath(sessionId),
      cwd: resolve(this.path, options.cwd ?? '.'),
      hook_event_name: event,
      ...EVENT_FIELDS[event],
      ...fields,
    });
    const env = { ...this.hookEnv(sessionId), ...options.env };
    const outcome = await this.run(process.execPath, [HOOK_SCRIPT], { cwd: options.cwd, env, input });
    // That hook only starts its work.
    if (event === 'SessionEnd') await this.host.processes.settled(` ${sessionId} end`);
    return readHookResult(outcome);
  }

  /** The variables that the client adds for a hook. */
  hookEnv(sessionId: string = SESSION_ID): Env {
    return {
      CLAUDE_PROJECT_DIR: this.path,
      CLAUDE_PLUGIN_ROOT: PLUGIN_DIR,
      CLAUDE_PLUGIN_DATA: join(this.configDir(), 'plugins', 'data', 'issueops-inline'),
      CLAUDE_CODE_SESSION_ID: sessionId,
    };
  }

  /** Where the client keeps a session's transcript, and what `hook` passes by default. */
  transcriptPath(sessionId: string = SESSION_ID): string {
    return join(this.configDir(), 'projects', this.path.replace(/[^A-Za-z0-9]/g, '-'), `${sessionId}.jsonl`);
  }

  /** Waits until no process started for this sandbox is left. End open sessions first. */
  settled(): Promise<void> {
    return this.host.processes.settled();
  }

  private configDir(): string {
    return this.env.CLAUDE_CONFIG_DIR ?? join(this.home, '.claude');
  }
}
