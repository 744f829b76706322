import { afterEach, beforeEach } from '@jest/globals';
import {
  type Checkout,
  createSandbox,
  type FakeGitHub,
  type HookResult,
  type Model,
  type ModelRequest,
} from '../../rig';
import { type Sandbox, startGitHub, startModel, type Step, type StructuredReply, writeTranscript } from '../../rig';

export const BRANCH = 'ana/fix-login';
export const CHOICE = 'Use server-side sessions, support has to kick people out on the spot.';
export const RULE = 'And from now on no tokens in the logs please.';
export const SESSIONS = 'Logins are kept in server-side sessions.';
export const NO_TOKENS = 'Tokens are never written to a log.';
export const NEXT = 'Add the logout route.';
export const WORK: Step[] = [
  { prompt: CHOICE },
  { edit: 'src/login.ts' },
  { say: 'The login uses sessions.' },
  { prompt: RULE },
  { say: 'Understood.' },
];

export const proposal = (quote: string, slug: string, statement: string, fields: object = {}): object => ({
  ...{ turn: 1, quote, slug, statement, kind: 'decision', why: 'A login must be revocable at once.' },
  ...fields,
});

/** Finds both records in `WORK`, wherever it is shown their words. */
export const usualAnswer = (): StructuredReply => ({
  value: {
    proposals: [
      proposal(CHOICE, 'use-sessions', SESSIONS, { scope: 'cross-issue', paths: ['src/login.ts'] }),
      proposal(RULE, 'no-token-logs', NO_TOKENS, { kind: 'directive', why: '' }),
    ],
    handoff: { summary: 'The login now uses sessions.', done: ['Login'], next: [NEXT], deadEnds: [] },
  },
});

export interface Scene {
  sandbox: Sandbox;
  /** A private repository. */
  github: FakeGitHub;
  model: Model;
  answer: (request: ModelRequest) => StructuredReply;
  /** Alice's clone, on a branch. */
  clone(branch?: string, settings?: object): Checkout;
}

/** Gives each test of the calling file a machine, a GitHub and an extracting model of its own. */
export function useScene(): Scene {
  const scene = {} as Scene;
  scene.clone = (branch = BRANCH, settings) => {
    const checkout = scene.sandbox.repo({ branch, env: { ...scene.github.env(), ...scene.model.env } });
    if (settings) checkout.settings(settings, 'user');
    return checkout;
  };
  beforeEach(async () => {
    scene.sandbox = createSandbox();
    scene.answer = usualAnswer;
    scene.github = await startGitHub({ private: true });
    scene.model = await startModel({ answer: (request) => scene.answer(request) });
  });
  afterEach(async () => {
    try {
      await scene.sandbox.dispose();
    } finally {
      await Promise.all([scene.github.close(), scene.model.close()]);
    }
  });
  return scene;
}

let sessions = 0;

export async function start(checkout: Checkout, id = `session-${++sessions}`): Promise<HookResult & { id: string }> {
  const result = await checkout.hook('SessionStart', { session_id: id });
  await checkout.settled();
  return { ...result, id };
}

export function say(checkout: Checkout, sessionId: string, steps: Step[]): void {
  const branch = checkout.git('branch', '--show-current');
  writeTranscript(checkout.transcriptPath(sessionId), { cwd: checkout.path, branch, sessionId, append: true }, steps);
}

export async function end(checkout: Checkout, id: string): Promise<void> {
  await checkout.hook('SessionEnd', { session_id: id, reason: 'prompt_input_exit' });
  await checkout.settled();
}

/** A whole session that ends in a plain exit. Returns what its start said. */
export async function session(checkout: Checkout, steps: Step[] = WORK): Promise<HookResult & { id: string }> {
  const started = await start(checkout);
  say(checkout, started.id, steps);
  await end(checkout, started.id);
  return started;
}

export const writes = ({ requests }: FakeGitHub): string[] =>
  requests.flatMap(({ method, path }) => (method === 'GET' ? [] : `${method} ${path}`));

/** Each active record as its slug, with a question mark if it is unconfirmed. */
export async function standing(checkout: Checkout): Promise<string[]> {
  await checkout.cli(['sync']);
  const records = (await checkout.cli(['list', '--all', '--json'])).json<
    { slug: string; kind: string; confirmed: boolean }[]
  >();
  return records
    .flatMap(({ slug, kind, confirmed }) => (kind === 'handoff' ? [] : slug + (confirmed ? '' : '?')))
    .sort();
}
