import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, createSandbox, type FakeGitHub, type Outcome, type Sandbox, seeded, startGitHub } from '../rig';
import { type Audit, audit } from './audit';
import { type Batch, planBatches } from './batches';
import { type FaultCounts, injectFaults } from './random-faults';

const WRITERS = 8;
const RECORDS_PER_ISSUE = 125;
const FIRST_GUESS_MS = 1500;

export interface SoakOptions {
  records: number;
  seed: number;
}

interface Tally {
  acknowledged: number[];
  kills: number;
  /** Errors from processes that were not killed. */
  failures: string[];
}

export interface SoakResult extends Audit {
  written: number;
  acknowledged: number;
  processes: number;
  kills: number;
  faults: FaultCounts;
  copiesRemoved: number;
}

async function runBatches(checkouts: Checkout[], batches: Batch[]): Promise<Tally> {
  const tally: Tally = { acknowledged: [], kills: 0, failures: [] };
  const queue = [...batches];
  // A moving average, so that kills are spread over a whole run however fast the machine is.
  let usualMs = FIRST_GUESS_MS;
  const work = async (writer: number): Promise<void> => {
    const checkout = checkouts[writer % checkouts.length] as Checkout;
    for (let batch = queue.shift(); batch; batch = queue.shift()) {
      const began = Date.now();
      const env = { CLAUDE_CODE_SESSION_ID: batch.inSession ? `session-${writer}` : undefined };
      const child = checkout.spawnCli(batch.args, { env });
      const timer = batch.killAt === null ? undefined : setTimeout(() => child.kill('SIGKILL'), batch.killAt * usualMs);
      const { code, stdout, stderr } = await child.outcome;
      clearTimeout(timer);
      if (code === null && timer) {
        tally.kills++;
        continue;
      }
      usualMs += (Date.now() - began - usualMs) / 4;
      if (code === 0) tally.acknowledged.push(...batch.serials);
      else if (batch.serials.length) tally.failures.push(`A writer ended with ${code}: ${stderr || stdout}`);
    }
  };
  await Promise.all(Array.from({ length: WRITERS }, (_, writer) => work(writer)));
  return tally;
}

function unsentIn({ path }: Checkout): string[] {
  const outbox = join(path, '.git', 'issueops', 'outbox');
  if (!existsSync(outbox)) return [];
  return readdirSync(outbox, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
}

async function soakIn(sandbox: Sandbox, github: FakeGitHub, { records, seed }: SoakOptions): Promise<SoakResult> {
  const issues = Array.from({ length: Math.ceil(records / RECORDS_PER_ISSUE) }, () => github.addIssue().number);
  const alice = sandbox.repo({ env: github.env('alice') });
  const bob = alice.clone({ env: github.env('bob') });
  const clones = [alice, bob];
  const batches = planBatches(records, [...issues, 'repo'], seeded(seed));
  // The fake's rate limit never resets, and a sync stops early when few requests remain.
  github.rateLimitRemaining = Number.MAX_SAFE_INTEGER;

  const injector = injectFaults(github, seeded(seed + 1));
  const tally = await runBatches([alice, alice.worktree('second'), alice.worktree('third'), bob], batches);
  await injector.stop();

  // In the first round each clone sends what it holds, and in the second it reads what the other sent.
  for (let round = 0; round < 2; round++) {
    for (const { code, stderr } of await Promise.all(clones.map(syncToTheEnd)))
      if (code !== 0) tally.failures.push(`A sync with a healthy GitHub ended with ${code}: ${stderr}`);
  }
  const lists = await Promise.all(clones.map((clone) => clone.cli(['list', '--all', '--json'])));
  const found = audit({
    acknowledged: tally.acknowledged,
    comments: github.comments().map(({ body }) => body),
    unsent: clones.flatMap(unsentIn),
    lists: lists.map(({ stdout }) => stdout),
  });
  return {
    ...found,
    violations: [...found.violations, ...tally.failures],
    written: records,
    acknowledged: tally.acknowledged.length,
    processes: batches.length,
    kills: tally.kills,
    faults: injector.faults,
    copiesRemoved: github.requests.filter(({ method, status }) => method === 'DELETE' && status === 204).length,
  };
}

/** A sync posts one record a second, so with a long queue the rig's time limit can end it. It goes on while it makes progress. */
async function syncToTheEnd(clone: Checkout): Promise<Outcome> {
  const waiting = unsentIn(clone).length;
  const outcome = await clone.cli(['sync', '--all']);
  return outcome.code === null && unsentIn(clone).length < waiting ? syncToTheEnd(clone) : outcome;
}

/** Writes records through the compiled CLI while GitHub fails and processes die, then checks what is left. */
export async function soak(options: SoakOptions): Promise<SoakResult> {
  const sandbox = createSandbox();
  const github = await startGitHub();
  try {
    return await soakIn(sandbox, github, options);
  } finally {
    await github.close();
    await sandbox.dispose();
  }
}
