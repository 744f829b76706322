import type { Checkout, EnvChanges, FakeGitHub, Outcome, Sandbox } from '../rig';

/** One Node process to measure. */
export interface Command {
  checkout: Checkout;
  /** A script and its arguments. */
  args: string[];
  input?: string;
  env?: EnvChanges;
  /** Runs before each run, unmeasured. */
  before?(): void | Promise<void>;
  /** Runs after each run, and throws unless the work was done: a process that fails early would look fast. */
  check(outcome: Outcome): void | Promise<void>;
}

/** Each case has its own, unless it `shares` one. It is removed afterwards. */
export interface Stage {
  sandbox: Sandbox;
  github: FakeGitHub;
}

export interface Case {
  name: string;
  /** The most that passes: CPU against the baseline, and peak memory. */
  target: { ratio?: number; peakMb?: number };
  /** Fewer than the default, for a case that takes seconds. */
  pairs?: number;
  /** Neighbours in the list that give the same name here run on one stage. */
  shares?: string;
  /** Printed under the table. */
  remark?: string;
  /** Without a `baseline`, the command is compared with an empty CommonJS script. */
  arrange(stage: Stage): Promise<{ command: Command; baseline?: Command & { name: string } }>;
}
