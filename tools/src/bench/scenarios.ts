// What is measured in requests and in waiting time, and not in CPU.
import assert from 'node:assert/strict';
import { renderComment } from '@issueops/records';
import { busyIssue, LATEST_DECISION, NEXT_STEP, USUAL_COMMENTS } from './busy-issue';
import type { Stage } from './case';
import { decision } from './large-log';
import { postLog } from './synced-log';

export interface Scenario {
  name: string;
  budget: string;
  run(stage: Stage): Promise<{ figure: string; met: boolean }>;
}

const manySessions: Scenario = {
  name: '20 sessions starting in one clone',
  budget: 'as many requests as 3 sessions',
  async run(stage) {
    const { github } = stage;
    const checkout = busyIssue(stage, USUAL_COMMENTS);
    postLog(github, 1000);
    await checkout.cli(['sync', '--all']);
    const start = async (count: number): Promise<{ requests: number; briefed: number }> => {
      github.requests.splice(0);
      const ids = Array.from({ length: count }, (_, at) => `session-${count}-${at}`);
      const results = await Promise.all(ids.map((id) => checkout.hook('SessionStart', { session_id: id })));
      await checkout.settled();
      return {
        requests: github.requests.length,
        briefed: results.filter(({ context }) => context.includes(NEXT_STEP)).length,
      };
    };
    const [one, many] = [await start(1), await start(20)];
    return {
      figure: `${many.requests} requests; one session makes ${one.requests}`,
      met: many.briefed === 20 && many.requests <= 3 * one.requests,
    };
  },
};

const longThread: Scenario = {
  name: 'briefing, 2,000 comments at 150 ms a request',
  budget: 'current, in 2,000 ms',
  async run(stage) {
    const { github } = stage;
    const checkout = busyIssue(stage, 2000);
    github.onRequest = () => ({ delay: 150 });
    const start = async (id: string, says: string): Promise<{ ms: number; isCurrent: boolean }> => {
      const began = Date.now();
      const { context } = await checkout.hook('SessionStart', { session_id: id });
      const ms = Date.now() - began;
      await checkout.settled();
      return { ms, isCurrent: context.includes(says) && !/could not be read|from the cache/.test(context) };
    };
    const cold = await start('first', LATEST_DECISION);
    github.addComment(132, 'The staging keys were rotated.');
    const warm = await start('second', 'keys were rotated');
    const described = [cold, warm].map(({ ms, isCurrent }) => `${ms} ms${isCurrent ? '' : ', not current'}`);
    return {
      figure: `${described[0]} with no cache; then ${described[1]}`,
      met: [cold, warm].every(({ ms, isCurrent }) => isCurrent && ms <= 2000),
    };
  },
};

const pullRequestPushes: Scenario = {
  name: '`mode: pr`, 20,000 comments',
  budget: 'under 30 requests after the first push',
  async run({ github, sandbox }) {
    postLog(github, 20_000);
    const { number } = github.addPullRequest({
      head: 'work',
      body: 'Closes #1500',
      files: ['src/part-7/a.ts', 'src/part-8/a.ts'],
    });
    const checkout = sandbox.repo();
    const event = checkout.write(
      'event.json',
      JSON.stringify({ pull_request: { number, head: { ref: 'work' }, base: { ref: 'main' } } }),
    );
    const inputs = { INPUT_MODE: 'pr', INPUT_COMMENT: 'true', INPUT_TOKEN: github.token('github-actions[bot]') };
    const env = {
      ...inputs,
      GITHUB_API_URL: github.url,
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_EVENT_PATH: event,
      RUNNER_TEMP: checkout.home,
    };
    // What Actions' own token has for an hour.
    github.rateLimitRemaining = 1000;
    const push = async (): Promise<{ requests: number; comment?: string }> => {
      github.requests.splice(0);
      await checkout.cli(['action'], { env });
      return { requests: github.requests.length, comment: github.comments(number)[0]?.body };
    };
    const [first, second] = [await push(), await push()];
    const isWhole = Boolean(second.comment?.includes('1000/choice-7') && second.comment === first.comment);
    return { figure: `${first.requests} requests, then ${second.requests}`, met: isWhole && second.requests < 30 };
  },
};

const largeCheck: Scenario = {
  name: '`check`, 10,000 added lines and 1,000 forbidden words',
  budget: '1,000 ms',
  async run({ github, sandbox }) {
    const checkout = sandbox.repo({ env: github.env() });
    const { number } = github.addIssue();
    for (let at = 0; at < 1000; at++)
      github.addComment(number, {
        body: renderComment([{ ...decision(at, number), paths: [], forbid: [`const_${at}`] }]),
        createdAt: '2026-01-01T00:00:00Z',
      });
    await checkout.cli(['sync', '--all']);
    for (let file = 0; file < 100; file++) {
      const lines = Array.from(
        { length: 99 },
        (_, at) => `export const total${at} = cart.items.map(priceOf).at(${file});\n`,
      );
      checkout.write(`src/${file}.ts`, `${lines.join('')}import 'const_${file}';\n`);
    }
    const times: number[] = [];
    for (let run = 0; run < 5; run++) {
      const began = Date.now();
      const { stdout } = await checkout.cli(['check']);
      times.push(Date.now() - began);
      assert.match(stdout, /10000 added lines in 100 files: 100 findings/);
    }
    const [, , median = Infinity] = times.sort((a, b) => a - b);
    return { figure: `${median} ms, the median of 5`, met: median < 1000 };
  },
};

export const SCENARIOS: Scenario[] = [manySessions, longThread, pullRequestPushes, largeCheck];

export type ScenarioResult = Omit<Scenario, 'run'> & Awaited<ReturnType<Scenario['run']>>;
