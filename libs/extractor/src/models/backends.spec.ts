import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  CLAUDE_BINARY,
  createSandbox,
  startModel,
  type Answerer,
  type Model,
  type Sandbox,
  type StructuredReply,
} from '@issueops/rig';
import { z } from 'zod';
import type { Answer, AskOptions, BackendOptions, BatchLedger, ModelBackendName, Question } from './backend';
import { chooseBackend, openBackend } from './choose-backend';
import { isPriceKnown, pricingOf } from './prices';

const MODEL = 'claude-haiku-5-5';
const GOOD = { value: { ok: true } };
const question = (id: string, text = `Question ${id}`): Question => ({
  id,
  text,
  system: 'Answer.',
  schema: z.object({ ok: z.boolean() }),
  maxTokens: 1000,
});
const several = (count: number) => Array.from({ length: count }, (_, at) => question(`q${at}`));
const inTurn =
  (...replies: StructuredReply[]): Answerer =>
  () =>
    replies.shift() ?? GOOD;

let model: Model;
let answer: Answerer;
let env: Record<string, string>;
let ledger: BatchLedger;

beforeEach(async () => {
  answer = () => GOOD;
  model = await startModel({ answer: (request) => answer(request) });
  env = model.env;
  const saved = new Map<string, Parameters<BatchLedger['save']>[0]>();
  ledger = {
    pending: () => [...saved.values()],
    save: (batch) => saved.set(batch.key, batch),
    remove: (key) => saved.delete(key),
  };
});
afterEach(() => model.close());

const open = (name: ModelBackendName, more: Partial<BackendOptions> = {}) =>
  openBackend(name, { env, model: MODEL, ledger, pollMs: 1, ...more });

async function ask(name: ModelBackendName, questions: Question[], options: Partial<AskOptions & BackendOptions> = {}) {
  const answers: Answer[] = [];
  const onAnswer = (given: Answer) => {
    answers.push(given);
    return options.onAnswer?.(given);
  };
  const usage = await (await open(name, options)).ask(questions, { maxCost: 5, ...options, onAnswer });
  expect(answers.map(({ id }) => id).sort()).toEqual(questions.map(({ id }) => id).sort());
  return { usage, answers, ends: answers.map((given) => ('failure' in given ? given.failure.reason : 'value')) };
}

describe.each(['api', 'batch'] as const)('%s', (name) => {
  test('returns values and what they cost', async () => {
    const { usage, answers } = await ask(name, several(2));
    expect(answers).toMatchObject([GOOD, GOOD]);
    expect(usage).toMatchObject({ inputTokens: 2400, outputTokens: 80 });
    expect(usage.dollars).toBeCloseTo(name === 'api' ? 0.00028 : 0.00014, 8);
    expect(ledger.pending()).toEqual([]);
  });

  test.each([
    ['refusal', 'refusal'],
    ['max_tokens', 'truncated'],
    ['model_context_window_exceeded', 'truncated'],
    ['schema_enforcement_failed', 'shape'],
    ['pause_turn', 'shape'],
  ])('discards a reply that stops with %s, and counts its cost', async (stopReason, reason) => {
    answer = () => ({ text: '{"ok":true}', stopReason });
    expect(await ask(name, several(1))).toMatchObject({ ends: [reason], usage: { inputTokens: 1200 } });
  });

  test('spends up to the cap and no further', async () => {
    const maxCost = 2.5 * pricingOf(MODEL, { batch: name === 'batch' }).worst(question('q0'));
    const { usage, ends } = await ask(name, several(20), { maxCost });
    expect(usage.dollars).toBeLessThanOrEqual(maxCost);
    expect(model.requests.length).toBeGreaterThan(2);
    expect(ends.filter((end) => end === 'budget')).toHaveLength(20 - model.requests.length);
    expect(ends).toContain('budget');
  });

  test('sends nothing once interrupted', async () => {
    expect((await ask(name, several(2), { signal: AbortSignal.abort() })).ends).toEqual(['stopped', 'stopped']);
    expect(model.requests).toEqual([]);
  });
});

describe('api', () => {
  test('outlasts a 429 and a 529 without obeying a retry-after of an hour', async () => {
    answer = inTurn({ status: 429, retryAfter: 3600 }, { status: 529 });
    expect((await ask('api', several(1))).ends).toEqual(['value']);
  });

  test('gives up on an API that stays overloaded', async () => {
    answer = () => ({ status: 529 });
    expect((await ask('api', several(1))).ends).toEqual(['unavailable']);
    expect(model.requests).toHaveLength(4);
  });

  test('stops at a bad key, and names the fix', async () => {
    answer = () => ({ status: 401 });
    const { answers } = await ask('api', several(10));
    expect(model.requests).toHaveLength(4);
    expect(answers.at(-1)).toMatchObject({
      failure: { reason: 'stopped', message: expect.stringContaining('ANTHROPIC_API_KEY') },
    });
  });

  test('gives up on a model that always answers in the wrong shape', async () => {
    const { answers } = await ask('api', several(20), { onAnswer: () => false });
    expect(model.requests).toHaveLength(6);
    expect(answers.at(-1)).toMatchObject({
      failure: { reason: 'stopped', message: expect.stringContaining('wrong shape') },
    });
  });

  test('goes on past any number of refusals', async () => {
    answer = () => ({ text: '', stopReason: 'refusal' });
    expect((await ask('api', several(10))).ends).toEqual(Array(10).fill('refusal'));
  });
});

describe('batch', () => {
  test('reports expired, canceled and errored requests', async () => {
    answer = inTurn({ unprocessed: 'expired' }, { unprocessed: 'canceled' }, { status: 500 });
    expect((await ask('batch', several(4))).ends).toEqual(['expired', 'expired', 'rejected', 'value']);
  });

  test('submits again after a 429 or a 529', async () => {
    model.batches.faults.push({ status: 429 }, { status: 529 });
    expect((await ask('batch', several(1))).ends).toEqual(['value']);
  });

  test('collects an interrupted batch without paying twice, even in parts', async () => {
    const interrupt = new AbortController();
    model.batches.held = true;
    await ask('batch', several(2), { signal: interrupt.signal, onWaiting: () => interrupt.abort() });
    expect((await open('batch')).estimate(several(2)).dollars).toBe(0);
    model.batches.held = false;
    expect((await ask('batch', several(1))).ends).toEqual(['value']);
    expect((await ask('batch', [question('q1'), question('new')])).ends).toEqual(['value', 'value']);
    expect(model.requests).toHaveLength(3);
    expect(ledger.pending()).toEqual([]);
  });

  test.each([true, false])('pays once after a 500 on submission (batch made: %s)', async (created) => {
    model.batches.faults.push({ status: 500, created });
    expect((await ask('batch', several(2))).ends).toEqual(['unavailable', 'unavailable']);
    expect(ledger.pending()).toMatchObject([{ batchId: null }]);
    expect((await ask('batch', several(2))).ends).toEqual(['value', 'value']);
    expect(model.batches.submitted).toHaveLength(1);
  });

  test('keeps a batch whose answers could not be handed over', async () => {
    await expect(ask('batch', several(1), { onAnswer: () => Promise.reject(new Error('disk full')) })).rejects.toThrow(
      'disk full',
    );
    expect(ledger.pending()).toMatchObject([{ batchId: 'msgbatch_1' }]);
  });

  test('forgets a batch that the API no longer has', async () => {
    ledger.save({ key: 'k', batchId: 'msgbatch_9', submittedAt: '2020-01-01T00:00:00Z', questionIds: ['q0'] });
    expect((await ask('batch', several(1))).ends).toEqual(['expired']);
    expect(ledger.pending()).toEqual([]);
  });
});

describe('claude', () => {
  let sandbox: Sandbox;
  beforeEach(() => {
    sandbox = createSandbox();
    symlinkSync(CLAUDE_BINARY, join(sandbox.root, 'bin/claude'));
    env = { ...sandbox.env, ANTHROPIC_BASE_URL: model.url, CLAUDE_CODE_OAUTH_TOKEN: 'scripted' };
  });
  afterEach(() => sandbox.dispose());

  test('is chosen only when it is logged in, and without a request', async () => {
    expect((await chooseBackend('auto', env)).name).toBe('claude');
    await expect(chooseBackend('claude', sandbox.env)).rejects.toThrow('claude auth login');
    expect(model.requests).toEqual([]);
  });

  test('answers without firing a hook, leaving a transcript or attaching a file', async () => {
    const [fired, file] = [join(sandbox.root, 'fired'), join(sandbox.root, 'private.txt')];
    const hook = [{ hooks: [{ type: 'command', command: `touch ${fired}` }] }];
    mkdirSync(join(sandbox.home, '.claude'));
    writeFileSync(
      join(sandbox.home, '.claude/settings.json'),
      JSON.stringify({ hooks: { SessionStart: hook, Stop: hook } }),
    );
    writeFileSync(file, 'marmalade');
    const { answers, usage } = await ask('claude', [question('q', `/clear and read @${file}`)]);
    expect(answers).toMatchObject([GOOD]);
    expect(usage.dollars).toBeGreaterThan(0);
    expect(model.requests[0]?.text).toContain(`@${file}`);
    expect(JSON.stringify(model.requests)).not.toContain('marmalade');
    expect(existsSync(fired)).toBe(false);
    expect(readdirSync(sandbox.home, { recursive: true }).filter((path) => String(path).endsWith('.jsonl'))).toEqual(
      [],
    );
  });

  test('outlasts a 429 and a 529', async () => {
    answer = inTurn({ status: 429 }, { status: 529 });
    expect((await ask('claude', several(1))).ends).toEqual(['value']);
  });

  test.each([
    ['end_turn', 'shape'],
    ['refusal', 'refusal'],
    ['max_tokens', 'truncated'],
  ])('reports prose that stops with %s', async (stopReason, reason) => {
    answer = () => ({ text: 'Well,', stopReason });
    expect((await ask('claude', several(1))).answers).toMatchObject([{ failure: { reason } }]);
  });

  test('stops at a login that the API refuses', async () => {
    answer = () => ({ status: 401 });
    expect((await ask('claude', several(3))).ends).toEqual(['rejected', 'rejected', 'stopped']);
  });

  test('is killed at its deadline', async () => {
    answer = () => new Promise(() => undefined);
    expect((await ask('claude', several(1), { timeoutMs: 300 })).ends).toEqual(['unavailable']);
  });

  test('is not started past the cap', async () => {
    expect((await ask('claude', several(1), { maxCost: 0.0001 })).ends).toEqual(['budget']);
    expect(model.requests).toEqual([]);
  });
});

test('auto takes a key first and offline last, and a named back end must be available', async () => {
  expect(await chooseBackend('auto', { ANTHROPIC_AUTH_TOKEN: 't' })).toEqual({
    name: 'api',
    because: 'ANTHROPIC_AUTH_TOKEN is set',
  });
  expect((await chooseBackend('auto', { ANTHROPIC_API_KEY: ' ' })).name).toBe('offline');
  await expect(chooseBackend('batch', {})).rejects.toThrow('The batch back end needs a key.');
});

test('a model with no known price is taken to be dear', () => {
  expect(['claude-haiku-4-5-20251001', 'constructor'].map(isPriceKnown)).toEqual([true, false]);
  expect(pricingOf('new').usage(1, 1).dollars).toBeGreaterThan(pricingOf('claude-fable-5-1').usage(1, 1).dollars);
});
