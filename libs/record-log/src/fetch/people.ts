import type { GitHub } from '@issueops/github';
import { trustOf } from '@issueops/records';
import type { Post } from '@issueops/store';
import {
  allSettledOrThrow,
  connectionOf,
  permissionOf,
  unjudgedAmong,
  unjudgedNotice,
  unjudgedRecorders,
  type Workspace,
} from '@issueops/workspace';
import { keepEndingsBy, reportDeparture } from './losses';

const PERMISSION_TTL_MS = 24 * 3600_000;
const BATCH_SIZE = 20;
/** Outsiders can write any number of comments, and must not be able to use up the rate limit. */
const USUAL_SHARE = 1 / 4;
/** The share of the hourly limit that is left for the user's other work. */
const RESERVE = 0.1;
/** A hook has less time than this, so it stops after one batch. */
const TIME_RESERVE_MS = 10_000;

export async function refreshViewer(workspace: Workspace): Promise<void> {
  const { github, hasToken } = await connectionOf(workspace);
  if (!hasToken) return;
  const viewer = await github.viewer();
  workspace.cache.updateFacts(() => ({ viewer }));
}

/** Saves each answer. False if GitHub refused to give one, which leaves what was known before. */
async function lookUpBatch(workspace: Workspace, github: GitHub, logins: string[]): Promise<boolean> {
  const { cache } = workspace;
  const { permissions, departed = [] } = cache.facts();
  const answers: typeof permissions = {};
  let isLookupRefused: true | undefined;
  const lookUp = async (login: string): Promise<void> => {
    const write = await github.canWrite(login);
    if (write === null) return void (isLookupRefused = true);
    const before = permissionOf(permissions, login);
    if (before?.write && !write) keepEndingsBy(workspace, login);
    if ((before?.write ?? departed.includes(login)) && !write) reportDeparture(workspace, login);
    answers[login] = { write, checkedAt: Date.now() };
  };
  try {
    await allSettledOrThrow(logins.map(lookUp));
  } finally {
    cache.updateFacts((facts) => ({ permissions: { ...facts.permissions, ...answers }, isLookupRefused }));
  }
  return !isLookupRefused;
}

/**
 * Members whose membership is private look like outsiders, so GitHub is asked who can write. After the first batch it
 * goes on only while there is time, and within a `share` of the requests that are left.
 */
export async function lookUpAuthors(
  workspace: Workspace,
  posts: Pick<Post, 'author'>[],
  share: number = USUAL_SHARE,
): Promise<void> {
  const { cache, settings, deadline = Infinity } = workspace;
  const { github, hasToken } = await connectionOf(workspace);
  if (!hasToken) return;
  const { viewer, permissions, departed = [], isLookupRefused } = cache.facts();
  const policy = { viewer, authors: settings['trust.authors'], writers: [] };
  const checkedAt = (login: string): number => permissionOf(permissions, login)?.checkedAt ?? 0;
  const outsiders = posts.flatMap(({ author }) =>
    author.login && !author.login.endsWith('[bot]') && trustOf(author, policy) === 'outsider' ? author.login : [],
  );
  const unknown = departed.filter((login) => trustOf({ login, association: null }, policy) === 'outsider');
  const due = [...new Set([...unknown, ...outsiders])]
    .filter((login) => Date.now() - checkedAt(login) > PERMISSION_TTL_MS)
    .sort((a, b) => checkedAt(a) - checkedAt(b));
  const left = Math.min(...github.rateLimits().map(({ remaining, limit }) => remaining - limit * RESERVE));
  const queue = due.slice(0, Math.max(BATCH_SIZE, left * share));
  // After a refusal, one request shows whether that still holds.
  for (let size = isLookupRefused ? 1 : BATCH_SIZE; queue.length; size = BATCH_SIZE) {
    const isAnswered = await lookUpBatch(workspace, github, queue.splice(0, size));
    if (!isAnswered || (size > 1 && deadline - Date.now() < TIME_RESERVE_MS)) return;
  }
}

/**
 * Looks up whether the authors of these posts can write, and warns of those for whom that stays unknown. Their logins
 * are cached, so that offline commands can warn too. With `areAll` the posts are the whole repository's, and replace
 * that list. Once GitHub has refused a lookup, only a sync asks again, and each author is reported only once.
 */
export async function judgeRecorders(
  workspace: Workspace,
  posts: Pick<Post, 'author'>[],
  { areAll = false, mayAsk = !workspace.cache.facts().isLookupRefused } = {},
): Promise<void> {
  const { cache, state } = workspace;
  const noted = cache.facts().unjudged ?? [];
  try {
    if (mayAsk) await lookUpAuthors(workspace, posts);
  } finally {
    const unjudged = areAll ? unjudgedAmong(workspace, posts) : unjudgedRecorders(workspace, posts);
    if (unjudged.join() !== (cache.facts().unjudged ?? []).join()) cache.updateFacts(() => ({ unjudged }));
  }
  const reported = new Set(cache.facts().isLookupRefused ? noted : []);
  const news = unjudgedAmong(workspace, posts).filter((login) => !reported.has(login));
  const notice = unjudgedNotice(workspace, news);
  if (notice) state.problems.add(notice);
}
