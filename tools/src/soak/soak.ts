import type { MemoryRecord } from '@issueops/records';
import {
  type Checkout,
  createSandbox,
  type FakeGitHub,
  type Outcome,
  type Sandbox,
  seeded,
  startGitHub,
} from '@issueops/rig';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Audit, audit } from './audit';
import { type Change, planBatches } from './batches';
import { type FaultCounts, injectFaults } from './random-faults';
import { type Clone, cloneOf, Team } from './team';

const RECORDS_PER_ISSUE = 125;
const MIN_ISSUES = 3;
/** The share of the issues that are transferred, halfway through. */
const TRANSFERRED = 0.05;
/** A sync reads at least this many issues whole, which is how it finds that one has gone. */
const RECHECKS_PER_SYNC = 20;
const MAX_FRESH_SESSIONS = 10;

export interface SoakOptions {
  records: number;
  seed: number;
}

export interface SoakResult extends Audit {
  written: number;
  acknowledged: number;
  processes: number;
  kills: number;
  changes: Record<Change, number>;
  transferred: number;
  briefings: number;
  /** How many sessions a fresh clone took to read the whole history. */
  freshSessions: number;
  faults: FaultCounts;
  copiesRemoved: number;
}

const mainOf = ({ checkouts }: Clone): Checkout => checkouts[0] as Checkout;

function unsentIn({ path }: Checkout): string[] {
  return ['outbox', 'in-place']
    .map((folder) => join(path, '.git', 'issueops', folder))
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []))
    .filter((name) => name.endsWith('.json'));
}

/**
 * A sync posts one record a second, so with a long queue the rig's time limit can end it. It goes on while it makes
 * progress.
 */
async function syncToTheEnd(clone: Checkout): Promise<Outcome> {
  const waiting = unsentIn(clone).length;
  const outcome = await clone.cli(['sync', '--all']);
  return outcome.code === null && unsentIn(clone).length < waiting ? syncToTheEnd(clone) : outcome;
}

async function syncAll(team: Team, clones: Clone[], rounds: number): Promise<void> {
  for (let round = 0; round < rounds; round++)
    for (const { code, stderr } of await Promise.all(clones.map(mainOf).map(syncToTheEnd)))
      if (code !== 0) team.failures.push(`A sync with a healthy GitHub ended with ${code}: ${stderr}`);
}

/** Starts sessions, and runs no command, until the briefing no longer says that history is unread. */
async function startSessions(clone: Checkout): Promise<number> {
  for (let started = 0; started < MAX_FRESH_SESSIONS; started++) {
    const { context } = await clone.hook('SessionStart', { session_id: `fresh-${started}` });
    await clone.settled();
    if (started && !context.includes('not all read yet')) return started;
  }
  return MAX_FRESH_SESSIONS;
}

async function soakIn(sandbox: Sandbox, github: FakeGitHub, { records, seed }: SoakOptions): Promise<SoakResult> {
  const length = Math.max(MIN_ISSUES, Math.ceil(records / RECORDS_PER_ISSUE));
  const issues = Array.from({ length }, () => github.addIssue().number);
  const [leaving, staying] = [
    issues.slice(0, Math.ceil(length * TRANSFERRED)),
    issues.slice(Math.ceil(length * TRANSFERRED)),
  ];
  const elsewhere = github.addRepository('acme/archive');
  github.addUser({ login: 'carol', permission: 'write' });
  const repo = sandbox.repo({ env: github.env('alice') });
  const teammate = (login: string): Checkout => repo.clone({ env: github.env(login) });
  const clones = [cloneOf(repo, repo.worktree('second'), repo.worktree('third')), cloneOf(teammate('bob'))];
  const carol = cloneOf(teammate('carol'));
  const [random, team] = [seeded(seed), new Team(github, seeded(seed + 2))];
  const half = Math.floor(records / 2);
  const [before, after] = [
    planBatches(0, half, [...issues, 'repo'], random),
    planBatches(half, records, [...staying, 'repo'], random),
  ];
  // The fake's rate limit never resets, and a sync stops early when few requests remain.
  github.rateLimitRemaining = Number.MAX_SAFE_INTEGER;

  const injector = injectFaults(github, seeded(seed + 1));
  await team.work([...clones, carol], before);
  // What was still queued for an issue that has left, or by someone who has, could never be posted.
  await injector.stop();
  await syncAll(team, [...clones, carol], 2);
  for (const number of leaving) github.transferIssue(number, elsewhere);
  github.addUser({ login: 'carol', permission: 'none' });
  injector.resume();
  await team.work(clones, after);
  await injector.stop();
  await syncAll(team, clones, 1 + Math.ceil(length / RECHECKS_PER_SYNC));

  const fresh = teammate('bob');
  const freshSessions = await startSessions(fresh);
  const lists = await Promise.all(
    [...clones.map(mainOf), fresh].map((clone) => clone.cli(['list', '--all', '--status', 'all', '--json'])),
  );
  const activeIn = (at: number): string[] =>
    (lists[at]?.json<MemoryRecord[]>() ?? []).flatMap(({ ref, status }) => (status === 'active' ? ref : []));
  const found = audit({
    acknowledged: team.acknowledged,
    comments: github.comments().flatMap(({ body, author }) => (author === 'carol' ? [] : body)),
    uncounted: [...elsewhere.comments(), ...github.comments().filter(({ author }) => author === 'carol')].map(
      ({ body }) => body,
    ),
    unsent: clones.map(mainOf).flatMap(unsentIn),
    lists: lists.map(({ stdout }) => stdout),
    revived: [
      ...team.revived,
      ...clones.flatMap(({ seenEnded }, at) => activeIn(at).filter((ref) => seenEnded.has(ref))),
    ],
  });
  return {
    ...found,
    violations: [...found.violations, ...team.failures],
    written: records,
    acknowledged: team.acknowledged.length,
    processes: before.length + after.length,
    kills: team.kills,
    changes: team.changes,
    transferred: leaving.length,
    briefings: team.briefings,
    freshSessions,
    faults: injector.faults,
    copiesRemoved: github.requests.filter(({ method, status }) => method === 'DELETE' && status === 204).length,
  };
}

/**
 * Writes and changes records through the compiled CLI while GitHub fails and processes die, then checks what is left.
 */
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
