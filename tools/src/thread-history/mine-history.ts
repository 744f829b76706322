import { groupBy } from '@issueops/records';
import { waitingDrafts } from '@issueops/sessions';
import { type Checkout, createSandbox, type Model, type Running, startGitHub, startModel } from '@issueops/rig';
import { at } from '@issueops/scene';
import { addHistory, answerFor, threadOf } from './history';

export interface Trial {
  threads: number;
  backend: 'api' | 'batch';
  signal: 'SIGKILL' | 'SIGTERM';
}

export interface Counts {
  runs: number;
  /** Where each run that was killed had got to. */
  kills: string[];
  githubRequests: number;
  githubRequestsByPath: Record<string, number>;
  /** For one more run, which finds nothing new. */
  githubRequestsAfterwards: number;
  modelRequests: number;
  batches: number;
  threadsToMine: number;
  paidTwice: number;
  neverMined: number;
  /** Threads with no trusted words that were sent all the same. */
  paidInVain: number;
  drafts: number;
  expectedDrafts: number;
}

const MAX_RUNS = 30;

/** A point at which to kill a run, and whether the run has reached it. */
type Kill = [where: string, isDue: () => boolean];

function killsWhileMining(
  { backend }: Trial,
  model: Model,
  repo: Checkout,
  totals: { asked: number; drafts: number },
): Kill[] {
  if (backend === 'api')
    return [0.25, 0.5, 0.75].map((part) => ['asking the model', () => model.requests.length >= totals.asked * part]);
  const { outbox } = at(repo);
  let looks = 0;
  return [
    ['submitting a batch', () => model.requests.length > 0],
    // The batch is held for this whole run, which is given time to find it.
    ['waiting for a batch', () => model.batches.submitted.length > 0 && ++looks > 100 + totals.asked / 10],
    ['saving the answers of a batch', () => outbox.drafts().length >= Math.min(totals.drafts / 4, 20)],
  ];
}

/** Mines a generated history with the real CLI, killing it at several points and running it again until it is done. */
export async function mineHistory(trial: Trial): Promise<Counts> {
  const github = await startGitHub();
  let check = (): void => undefined;
  const model = await startModel({ answer: (request) => (check(), answerFor(request)) });
  const sandbox = createSandbox();
  const timer = setInterval(() => check(), 20);
  try {
    const { spoken, settled } = addHistory(github, trial.threads);
    const repo = sandbox.repo({ env: { ...github.env(), ...model.env, ISSUEOPS_POLL_MS: '200' } });
    const start = (): Running => repo.spawnCli(['extract', '--from', 'github', '--backend', trial.backend, '--yes']);
    const reading = (where: string, path: RegExp, perThread: number): Kill => [
      where,
      () => github.requests.filter((request) => path.test(request.path)).length > (trial.threads * perThread) / 2,
    ];
    const planned = [
      reading('listing comments', /issues\/comments$/, 3 / 100),
      reading('listing review comments', /pulls\/comments$/, 0.8 / 100),
      reading('reading reviews', /graphql$/, 0.4 / 50),
      ...killsWhileMining(trial, model, repo, { asked: spoken.length, drafts: settled.length }),
    ];
    github.onRequest = () => check();
    const kills: string[] = [];
    let runs = 0;
    for (let isDone = false; !isDone; runs++) {
      const [where, isDue] = planned.shift() ?? [];
      model.batches.held = where === 'submitting a batch' || where === 'waiting for a batch';
      const running = start();
      check = () => void (!running.killed && isDue?.() && running.kill(trial.signal) && kills.push(where ?? ''));
      const { code, stderr } = await running.outcome;
      check = () => undefined;
      isDone = code === 0 && planned.length === 0;
      if (runs === MAX_RUNS) throw new Error(`It has not finished after ${runs} runs: ${stderr}`);
    }

    const byPath = groupBy(github.requests, ({ path }) =>
      path.replace(/^\/(?:repos\/[^/]+\/[^/]+|repositories\/\d+)/, ''),
    );
    const githubRequests = github.requests.length;
    await start().outcome;
    const asked = groupBy(model.requests, threadOf);
    return {
      ...{ runs, kills, githubRequests },
      githubRequestsByPath: Object.fromEntries([...byPath].map(([path, { length }]) => [path, length])),
      githubRequestsAfterwards: github.requests.length - githubRequests,
      modelRequests: model.requests.length,
      batches: model.batches.submitted.length,
      threadsToMine: spoken.length,
      paidTwice: model.requests.length - asked.size,
      neverMined: spoken.filter((number) => !asked.has(number)).length,
      paidInVain: [...asked.keys()].filter((number) => !spoken.includes(number)).length,
      drafts: waitingDrafts(at(repo).outbox).length,
      expectedDrafts: settled.length,
    };
  } finally {
    clearInterval(timer);
    await Promise.all([github.close(), model.close(), sandbox.dispose()]);
  }
}
