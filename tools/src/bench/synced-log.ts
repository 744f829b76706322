import { derivedId, renderComment } from '@issueops/records';
import type { Checkout, FakeRepository } from '@issueops/rig';
import assert from 'node:assert/strict';
import type { Stage } from './case';
import { decision } from './large-log';

const PER_ISSUE = 20;
const FIRST_ISSUE = 1000;

/**
 * Puts this many decisions on GitHub, 20 to an issue. One in ten holds across issues, and one in a hundred replaces
 * another.
 */
export function postLog(repository: FakeRepository, records: number): void {
  for (let number = 0; number < records; number++) {
    const issue = FIRST_ISSUE + Math.floor(number / PER_ISSUE);
    const createdAt = new Date(Date.UTC(2026, 0, 1) + number * 60_000).toISOString().replace(/\.\d+/, '');
    if (number % PER_ISSUE === 0) repository.addIssue({ number: issue, createdAt });
    const old = `choice-${number - PER_ISSUE}`;
    const links =
      number % 100 === 99 ? [{ relation: 'supersedes' as const, id: derivedId(old), ref: `${issue - 1}/${old}` }] : [];
    const scope = number % 10 === 5 ? 'cross-issue' : 'issue';
    repository.addComment(issue, {
      body: renderComment([{ ...decision(number, issue), createdAt, scope, links }]),
      createdAt,
    });
    repository.editIssue(issue, { updatedAt: createdAt });
  }
}

const built = new WeakMap<Stage, Map<number, Checkout>>();

/** A clone that has read all of a repository with this many records, on the branch of an issue with none. */
export async function syncedLog(stage: Stage, records: number): Promise<Checkout> {
  const known = built.get(stage) ?? new Map<number, Checkout>();
  built.set(stage, known);
  let checkout = known.get(records);
  if (checkout) return checkout;

  const { github, sandbox } = stage;
  const repository = github.addRepository(`acme/log-${records}`);
  repository.addIssue({ number: 132, title: 'Auth', createdAt: '2026-01-01T00:00:00Z' });
  postLog(repository, records);
  github.rateLimitRemaining = Number.MAX_SAFE_INTEGER;
  checkout = sandbox.repo({
    remote: `https://github.com/${repository.name}.git`,
    branch: 'feat/132-auth',
    env: github.env(),
  });
  // The rig ends a process after two minutes, and the next goes on from there.
  let synced = await checkout.cli(['sync', '--all', '--json']);
  for (let tries = 0; synced.code === null && tries < 5; tries++)
    synced = await checkout.cli(['sync', '--all', '--json']);
  assert.equal(synced.json<{ records: number }>().records, records);
  known.set(records, checkout);
  return checkout;
}
