import { join } from 'node:path';
import type { Env } from '@issueops/github';
import { Sessions, StateFolder } from '@issueops/store';
import { type Checkout, findCheckout } from './git/checkout';
import { type Configuration, readSettings } from './settings/read-settings';

/** A checkout with its settings and state: all that can be known without spawning a process. */
export interface Project extends Readonly<Configuration> {
  readonly cwd: string;
  readonly env: Env;
  readonly checkout: Checkout;
  readonly state: StateFolder;
  readonly sessions: Sessions;
}

export const NO_REPOSITORY =
  'This folder is not in a git repository, and issueops keeps its records with one. `git init` makes one.';

const defaultStateDir = ({ commonDir }: Checkout): string => join(commonDir, 'issueops');

/** Null outside a git repository. */
export function findProject(cwd: string, env: Env): Project | null {
  const checkout = findCheckout(cwd, env);
  if (!checkout) return null;
  const configuration = readSettings(checkout, cwd, env);
  const state = new StateFolder(configuration.settings.stateDir ?? defaultStateDir(checkout));
  return { ...configuration, cwd, env, checkout, state, sessions: new Sessions(state) };
}
