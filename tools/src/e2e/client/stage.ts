import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { createSandbox, openSession, startGitHub, startModel } from '../../rig';
import type { Checkout, FakeGitHub, Model, ModelRequest, Sandbox, SessionOptions, Turn } from '../../rig';

const BRANCH = 'feat/132-auth';

export const DECISION = {
  slug: 'use-sessions',
  what: 'Keep logins in server-side sessions.',
  why: 'Support must be able to revoke a login at once.',
  alternatives: ['JWT -> valid until it expires'],
  consequences: 'Every request reads the session store.',
};

/** The decision as a person would type it into a comment. */
export const DECISION_COMMENT: string = [
  `## Decision: ${DECISION.slug}`,
  `**What:** ${DECISION.what}`,
  `**Why:** ${DECISION.why}`,
  `**Alternatives considered:**\n- ${DECISION.alternatives[0]}`,
  `**Consequences:** ${DECISION.consequences}`,
].join('\n\n');

export interface Stage {
  sandbox: Sandbox;
  github: FakeGitHub;
  model: Model;
  /** Alice's checkout, on the branch of issue 132. */
  repo: Checkout;
}

/** Gives each test of the calling file a machine, a GitHub and a model of its own. */
export function useStage(): Stage {
  const stage = {} as Stage;
  beforeEach(async () => {
    stage.sandbox = createSandbox();
    [stage.github, stage.model] = await Promise.all([startGitHub(), startModel()]);
    stage.github.addIssue({ number: 132, title: 'Auth: let customers log in' });
    stage.repo = stage.sandbox.repo({ branch: BRANCH, env: stage.github.env() });
  });
  afterEach(async () => {
    try {
      await stage.sandbox.dispose();
    } finally {
      await Promise.all([stage.github.close(), stage.model.close()]);
    }
  });
  return stage;
}

export interface Visit {
  sessionId: string;
  /** The session's first request to the model. */
  first: ModelRequest;
  /** What the hooks showed to the user. */
  told: string;
}

/** A whole session of one prompt, up to the end of its background work. */
export async function visit(
  checkout: Checkout,
  model: Model,
  { prompt = 'hi', turns = [], ...options }: SessionOptions & { prompt?: string; turns?: Turn[] } = {},
): Promise<Visit> {
  const before = model.requests.length;
  model.push(...turns);
  const session = openSession(checkout, model, { onPermission: () => ({ behavior: 'allow' }), ...options });
  const { session_id: sessionId = '' } = await session.send(prompt);
  await session.end();
  await checkout.settled();
  const told = session.events.flatMap(({ subtype, stdout }) =>
    subtype === 'hook_response' && stdout ? ((JSON.parse(stdout as string) as Told).systemMessage ?? []) : [],
  );
  const first = model.requests[before];
  if (!first) throw new Error('The session never asked the model.');
  return { sessionId, first, told: told.join('\n') };
}

interface Told {
  systemMessage?: string;
}

export function sessionFile(checkout: Checkout, sessionId: string): Record<string, unknown> {
  const path = join(checkout.path, '.git/issueops', `${sessionId}.json`);
  return JSON.parse(readFileSync(path, 'utf8')) as Record<string, unknown>;
}
