import { setTimeout as sleep } from 'node:timers/promises';
import { type FakeGitHub, type Fault, type LoggedRequest, pick, type Random } from '../rig';

const READ_FAULT_RATE = 0.04;
const WRITE_FAULT_RATE = 0.1;
/** Low, because each hang lasts the client's whole timeout and may block the other writers of its clone. */
const HANG_RATE = 0.001;
const MAX_DELAY_MS = 400;
const MAX_LATENESS_MS = 8000;

const READ_FAULTS = ['dropped', 'delayed', 'cut', 'rate-limited', 'server error'] as const;
const WRITE_FAULTS = [...READ_FAULTS, 'stored, then failed'] as const;
const ALL_FAULTS = [...WRITE_FAULTS, 'posted late', 'updated late', 'hung'] as const;

type FaultKind = (typeof ALL_FAULTS)[number];
export type FaultCounts = Record<FaultKind, number>;

export interface FaultInjector {
  faults: FaultCounts;
  /** Ends the faults, and waits until every late write is stored. */
  stop(): Promise<void>;
  resume(): void;
}

function faultFor({ method, path }: LoggedRequest, random: Random): FaultKind | undefined {
  if (random() < HANG_RATE) return 'hung';
  if (method === 'GET') return random() < READ_FAULT_RATE ? pick(random, READ_FAULTS) : undefined;
  if (random() >= WRITE_FAULT_RATE) return undefined;
  // Late writes are the hardest to get right, so they are a third of a comment's faults.
  if (method !== 'DELETE' && path.includes('/comments') && random() < 1 / 3)
    return method === 'POST' ? 'posted late' : 'updated late';
  return pick(random, WRITE_FAULTS);
}

/** Makes a random share of requests to the fake GitHub fail. */
export function injectFaults(github: FakeGitHub, random: Random): FaultInjector {
  const faults = Object.fromEntries(ALL_FAULTS.map((kind) => [kind, 0])) as FaultCounts;
  const late: Promise<unknown>[] = [];
  const failAndStore = (store: () => unknown): Fault => {
    late.push(sleep(random() * MAX_LATENESS_MS).then(store));
    return 504;
  };

  const inject = (request: LoggedRequest): Fault | undefined => {
    const kind = faultFor(request, random);
    if (!kind) return undefined;
    faults[kind]++;
    const body = String(request.body.body);
    // An issue's number, or a comment's id.
    const number = Number(/\d+/.exec(request.path)?.[0]);
    switch (kind) {
      case 'dropped':
        return 'reset';
      case 'delayed':
        return { delay: random() * MAX_DELAY_MS };
      case 'cut':
        return 'cut';
      case 'rate-limited':
        return pick<Fault>(random, ['rate-limit-403', 'rate-limit-429']);
      case 'server error':
        return pick(random, [500, 502, 503]);
      case 'stored, then failed':
        return pick<Fault>(random, ['store-then-502', 'store-then-cut']);
      case 'posted late':
        return failAndStore(() => github.addComment(number, { body, author: request.login }));
      case 'updated late':
        return failAndStore(
          () => github.comments().some(({ id }) => id === number) && github.editComment(number, body),
        );
      case 'hung':
        return pick<Fault>(random, ['stall', 'stall-body', 'store-then-stall']);
    }
  };
  github.onRequest = inject;
  return {
    faults,
    resume() {
      github.onRequest = inject;
    },
    async stop() {
      github.onRequest = undefined;
      await Promise.all(late);
    },
  };
}
