import { setTimeout as sleep } from 'node:timers/promises';
import type { FakeGitHub, Fault } from '../rig';
import { pick, type Random } from './random';

const READ_FAULT_RATE = 0.04;
const WRITE_FAULT_RATE = 0.1;
const MAX_DELAY_MS = 400;
const MAX_LATENESS_MS = 8000;

const READ_FAULTS = ['dropped', 'delayed', 'cut', 'rate-limited', 'server error'] as const;
const UPDATE_FAULTS = [...READ_FAULTS, 'stored, then failed'] as const;
const CREATE_FAULTS = [...UPDATE_FAULTS, 'stored late'] as const;

export type FaultCounts = Record<(typeof CREATE_FAULTS)[number], number>;

export interface Weather {
  faults: FaultCounts;
  /** Ends the faults, and waits until every late comment is stored. */
  clear(): Promise<void>;
}

/** Makes a share of the fake GitHub's requests go wrong. */
export function startWeather(github: FakeGitHub, random: Random): Weather {
  const faults = Object.fromEntries(CREATE_FAULTS.map((kind) => [kind, 0])) as FaultCounts;
  const late: Promise<unknown>[] = [];

  github.onRequest = ({ method, path, body, login }): Fault | undefined => {
    if (random() >= (method === 'GET' ? READ_FAULT_RATE : WRITE_FAULT_RATE)) return undefined;
    const commentedOn = method === 'POST' && /\/issues\/(\d+)\/comments$/.exec(path)?.[1];
    const kind = pick(random, commentedOn ? CREATE_FAULTS : method === 'GET' ? READ_FAULTS : UPDATE_FAULTS);
    faults[kind]++;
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
      case 'stored late': {
        const comment = { body: String(body.body), author: login };
        late.push(sleep(random() * MAX_LATENESS_MS).then(() => github.addComment(Number(commentedOn), comment)));
        return 504;
      }
    }
  };
  return {
    faults,
    async clear() {
      github.onRequest = undefined;
      await Promise.all(late);
    },
  };
}
