import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Checkout } from './checkout';
import { createEnvironment, withChanges, type Env, type EnvChanges } from './environment';
import { Processes } from './processes';

export interface RepoOptions {
  /** The folder's name. */
  name?: string;
  /** Null for a repository with no remote. */
  remote?: string | null;
  /** Branched from `main`, which has one empty commit. */
  branch?: string;
  env?: EnvChanges;
}

export interface Sandbox {
  root: string;
  home: string;
  env: Env;
  repo(options?: RepoOptions): Checkout;
  /** Waits until no process started for this sandbox is left. End open sessions first. */
  settled(): Promise<void>;
  dispose(): Promise<void>;
}

/** A throwaway machine: its own home, temporary folder and PATH, no credentials, and GitHub unreachable. */
export function createSandbox(): Sandbox {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'issueops-')));
  const env = createEnvironment(root);
  const processes = new Processes(root, env);
  let folders = 0;
  const newFolder = (name: string): string => {
    const path = join(root, String(++folders), name);
    mkdirSync(path, { recursive: true });
    return path;
  };

  return {
    root,
    home: join(root, 'home'),
    env,
    repo({ name = 'shop', remote = 'https://github.com/acme/shop.git', branch = 'main', env: changes } = {}) {
      const checkout = new Checkout(newFolder(name), withChanges(env, changes), { processes, newFolder });
      checkout.git('init', '--quiet', '--initial-branch=main');
      checkout.commit('Start the project');
      if (remote !== null) checkout.git('remote', 'add', 'origin', remote);
      if (branch !== 'main') checkout.git('switch', '--quiet', '--create', branch);
      return checkout;
    },
    settled: () => processes.settled(),
    async dispose() {
      processes.killChildren();
      try {
        await processes.settled();
      } finally {
        rmSync(root, { recursive: true, force: true, maxRetries: 3 });
      }
    },
  };
}
