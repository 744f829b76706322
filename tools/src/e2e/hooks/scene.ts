import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Decision, derivedId, renderComment } from '@issueops/records';
import {
  type Checkout,
  createSandbox,
  eventually,
  type FakeGitHub,
  type HookResult,
  type RepoOptions,
  type Sandbox,
  SESSION_ID,
  startGitHub,
} from '../../rig';

export const BRANCH = 'feat/132-auth';
export const WHAT = 'Keep logins in server-side sessions.';

/** A clone on the branch of issue 132, which holds one decision. */
export interface Scene {
  sandbox: Sandbox;
  github: FakeGitHub;
  checkout: Checkout;
}

export function decisionComment(slug: string, what: string, fields: Partial<Decision> = {}): string {
  const decision: Decision = {
    id: derivedId(slug),
    slug,
    issue: 132,
    author: null,
    createdAt: '2026-03-02T08:30:00Z',
    scope: 'issue',
    category: 'general',
    tags: [],
    paths: [],
    links: [],
    url: null,
    delivery: 'published',
    kind: 'decision',
    what,
    why: 'Support must revoke a login at once.',
    alternatives: ['JWT -> cannot be revoked'],
    consequences: 'Every request reads the store.',
    ...fields,
  };
  return renderComment([decision]);
}

export async function withScene(play: (scene: Scene) => Promise<void>, options: RepoOptions = {}): Promise<void> {
  const sandbox = createSandbox();
  const github = await startGitHub();
  try {
    github.addIssue({ number: 132, title: 'Sign in' });
    github.addComment(132, decisionComment('use-sessions', WHAT));
    const checkout = sandbox.repo({ branch: BRANCH, ...options, env: { ...github.env(), ...options.env } });
    await play({ sandbox, github, checkout });
  } finally {
    await github.close();
    await sandbox.dispose();
  }
}

export const statePath = (checkout: Checkout, name = '.'): string => join(checkout.path, '.git/issueops', name);

type Session = Record<string, unknown> & { briefing_done: boolean; failed_briefings: number };

export const sessionState = (checkout: Checkout, id: string = SESSION_ID): Session =>
  JSON.parse(readFileSync(statePath(checkout, `${id}.json`), 'utf8')) as Session;

/** Starts a session and lets its background work end. A busy machine can miss the deadline, and then starts again. */
export function startSession(checkout: Checkout, fields: Record<string, string> = {}): Promise<HookResult> {
  return eventually(async () => {
    const result = await checkout.hook('SessionStart', fields);
    await checkout.settled();
    if (!sessionState(checkout, fields.session_id).briefing_done) throw new Error(`No briefing: ${result.stdout}`);
    return result;
  }, 90_000);
}

/** Lets more time pass since the last prompt than the hooks wait before they ask GitHub again. */
export function takeABreak(checkout: Checkout): void {
  const last_prompt_at = new Date(Date.now() - 11 * 60_000).toISOString();
  checkout.write(
    statePath(checkout, `${SESSION_ID}.json`),
    JSON.stringify({ ...sessionState(checkout), last_prompt_at }),
  );
}

/** Prompts until a briefing that is due has come from GitHub, and returns all that the model was told. */
export async function promptUntilBriefed(checkout: Checkout): Promise<string> {
  let context = '';
  await eventually(async () => {
    context += (await checkout.hook('UserPromptSubmit')).context;
    const { briefing_done, failed_briefings } = sessionState(checkout);
    if (failed_briefings >= 3) takeABreak(checkout);
    return briefing_done;
  }, 90_000);
  return context;
}

/** A payload for running the hook by other means than `checkout.hook`. */
export const payloadOf = (checkout: Checkout, event: string, id: string = SESSION_ID): string =>
  JSON.stringify({
    hook_event_name: event,
    session_id: id,
    cwd: checkout.path,
    transcript_path: checkout.transcriptPath(id),
  });
