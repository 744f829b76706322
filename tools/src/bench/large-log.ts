import { derivedId, type Decision } from '@issueops/records';
import type { Checkout } from '../rig';
import { briefedSession, USUAL_COMMENTS } from './busy-issue';
import type { Stage } from './case';

const PER_ISSUE = 100;
const COMMON = 'session cache queue retry login token deploy schema index worker timeout request'.split(' ');

/** A few words are in most records and most words in few, as in real text. */
function prose(seed: number, length: number): string {
  let state = seed + 1;
  return Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    const rank = Math.floor(20_000 ** (state / 2_147_483_647));
    return COMMON[rank - 1] ?? `w${rank.toString(36)}`;
  }).join(' ');
}

export function decision(number: number, issue: number): Decision {
  const slug = `choice-${number}`;
  return {
    ...{ kind: 'decision', id: derivedId(slug), slug, issue, author: 'alice', createdAt: '2026-01-01T00:00:00Z' },
    ...{
      scope: 'issue',
      category: 'general',
      tags: [],
      paths: [`src/part-${number % 5000}/**`],
      links: [],
      url: null,
      delivery: 'published',
    },
    what: number === 7 ? 'Purge a queue by deleting its session.' : prose(number, 10),
    // One in ten is as long as an ADR.
    why: prose(number * 7, number % 10 ? 40 : 500),
    alternatives: [],
    consequences: prose(number * 13, 10),
  };
}

/** Fills the cache with this many decisions, on issues from 1000 up, and indexes them. */
async function fillLog(checkout: Checkout, records: number): Promise<void> {
  for (let number = 1000; number < 1000 + records / PER_ISSUE; number++) {
    const entries = Array.from({ length: PER_ISSUE }, (_, at) => decision((number - 1000) * PER_ISSUE + at, number));
    const author = { login: 'alice', association: 'OWNER' };
    const posts = [{ id: number, author, createdAt: '2026-01-01T00:00:00Z', entries, prose: '', seenAt: 0 }];
    const issue = { version: 1, number, key: number, details: null, posts, etag: null, pages: [], fetchedAt: null };
    checkout.write(`.git/issueops/cache/acme+shop/issues/${number}.json`, JSON.stringify(issue));
  }
  // With no token it fetches nothing, and only folds the log.
  await checkout.cli(['sync'], { env: { GH_TOKEN: undefined } });
}

const built = new WeakMap<Stage, Checkout>();

/** What the cases that use `largeLog` of this size give as `shares`. */
export const logName = (records: number): string => `${records.toLocaleString('en')} records`;

/** A briefed session in a clone with this many records, built once for the stage. */
export async function largeLog(stage: Stage, records: number): Promise<Checkout> {
  let checkout = built.get(stage);
  if (!checkout) {
    checkout = await briefedSession(stage, USUAL_COMMENTS);
    await fillLog(checkout, records);
    built.set(stage, checkout);
  }
  return checkout;
}
