import { derivedId } from '@issueops/records';
import { START } from '../cursor';
import type { Chunk, DialogueTurn, Exchange, PostFacts, ThreadFacts } from './digest';
import { ownPassages, withQuotesMarked } from './post-text';
import { withoutMiddle } from './truncate';

const MAX_POST_CHARS = { maintainer: 12_000, outsider: 4_000, bot: 600 };
/** With what surrounds it, a chunk stays below 100,000 tokens in any language. */
const CHUNK_CHARS = 40_000;
/** How much is shown of the posts before or after a new one. */
const SURROUNDING_CHARS = 14_000;
/** A post's tag, so that a flood of empty posts is bounded too. */
const TAG_CHARS = 100;

export interface ThreadPost extends Omit<PostFacts, 'citable'> {
  /** Stays the same when the post is edited or the repository is renamed. */
  key: string;
  time: string;
  /** From `postText`. */
  text: string;
}

export interface Thread extends ThreadFacts {
  /** Oldest first. */
  posts: ThreadPost[];
}

export interface ThreadDigestOptions {
  /** Posts older than this ISO time are only context. */
  since?: string;
  isDone: (exchangeId: string) => boolean;
}

/** An edit makes a post new again, unless it only ticks a box. */
const idOf = ({ uuid, text }: DialogueTurn): string => derivedId(uuid, text.replace(/\[[xX]\]/g, '[ ]'));
const sizeOf = (turns: DialogueTurn[]): number => turns.reduce((sum, { text }) => sum + text.length + TAG_CHARS, 0);

/** The last turns that fit around a new one. */
function latest(turns: DialogueTurn[]): DialogueTurn[] {
  let room = SURROUNDING_CHARS;
  return turns.slice(turns.findLastIndex((turn) => (room -= sizeOf([turn])) < 0) + 1);
}

function turnOf(thread: ThreadFacts, given: ThreadPost, { since, isDone }: ThreadDigestOptions): DialogueTurn {
  const { key, time, text: whole, ...facts } = given;
  const marked = withQuotesMarked(whole);
  const text = withoutMiddle(marked, MAX_POST_CHARS[facts.role]);
  const turn = {
    uuid: key,
    sessionId: `thread-${thread.number}`,
    by: 'user',
    text,
    branch: null,
    cwd: null,
    time,
  } as const;
  // A pull request's description is a proposal until it is merged.
  const isProposal = facts.type === 'description' && thread.kind === 'pull request' && thread.state !== 'merged';
  const isOld = since !== undefined && Date.parse(time) < Date.parse(since);
  const canSettle = facts.role === 'maintainer' && !isProposal && !isOld && !isDone(idOf(turn));
  return { ...turn, post: { ...facts, citable: canSettle ? ownPassages(marked) : [] } };
}

/** What has yet to be mined of a thread. There is no chunk unless a maintainer has said something new. */
export function threadDigest({ posts, ...thread }: Thread, options: ThreadDigestOptions): Chunk[] {
  const turns = posts.filter(({ text, verdict }) => text || verdict).map((post) => turnOf(thread, post, options));
  const groups: { exchanges: Exchange[]; end: number }[] = [];
  let [from, room] = [0, 0];
  for (const [at, turn] of turns.entries()) {
    if (!turn.post?.citable.length) continue;
    const exchange = { id: idOf(turn), turns: [...latest(turns.slice(from, at)), turn], resume: START };
    from = at + 1;
    const group = groups.at(-1);
    room -= sizeOf(exchange.turns);
    if (group && room >= 0) Object.assign(group, { exchanges: [...group.exchanges, exchange], end: from });
    else {
      groups.push({ exchanges: [exchange], end: from });
      room = CHUNK_CHARS - sizeOf(exchange.turns);
    }
  }
  return groups.map(({ exchanges, end }, index) => {
    const before = turns.slice(0, turns.indexOf(exchanges[0]?.turns[0] as DialogueTurn));
    const after = turns.slice(end);
    // Only a maintainer can reverse what was settled, so where there is too much, theirs are the posts to show.
    const later =
      sizeOf(after) <= SURROUNDING_CHARS ? after : latest(after.filter(({ post }) => post?.role === 'maintainer'));
    return {
      id: derivedId(exchanges.map(({ id }) => id).join()),
      context: [...before.slice(0, 1), ...(index ? latest(before.slice(1)) : [])],
      exchanges,
      thread: { ...thread, later },
    };
  });
}
