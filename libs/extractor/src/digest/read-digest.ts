import { derivedId } from '@issueops/records';
import { type Cursor, type MiningOptions, readingFrom, resumable } from '../cursor';
import { Project } from '../facts/project';
import { Transcript } from '../transcript/transcript';
import { dialogueOf } from './dialogue';
import type { Chunk, Digest, Exchange } from './digest';
import { Exchanges } from './exchanges';

/** Far below 100,000 tokens in any language. */
const CHUNK_CHARS = 60_000;

export interface DigestOptions extends MiningOptions {
  isDone?: (exchangeId: string) => boolean;
  /** The max characters of dialogue in one chunk, not counting its context. */
  maxChars?: number;
}

/**
 * The dialogue that has yet to be mined. Its cursors stop before anything that `since` skipped, so a later run
 * can mine that.
 */
export function readDigest(path: string, options: DigestOptions = {}): Digest {
  const { roots = [], secrets = [], since, isDone, maxChars = CHUNK_CHARS } = options;
  if (!Number.isInteger(maxChars) || maxChars < 2)
    throw new RangeError(`maxChars must be a whole number of at least 2, not ${maxChars}.`);
  const from = resumable(path, options.cursor);
  const transcript = Transcript.withContext(path, from.context);
  const exchanges = new Exchanges(from, maxChars);
  const groups: Omit<Chunk, 'id'>[] = [];
  const seen = new Set<string>();
  let leftOut: Cursor | undefined;
  let room = 0;
  const resumes: Cursor[] = [];
  const events = transcript.events({ ...readingFrom(from, options), followsEveryTool: true, wantsOutput: () => true });
  const dialogue = dialogueOf(events, new Project(roots, transcript.startingCwd()), secrets, maxChars);
  for (const { exchange, context, chars } of exchanges.of(dialogue)) {
    resumes.push(exchange.resume);
    const isNew = !seen.has(exchange.id) && !isDone?.(exchange.id);
    if (isNew && endsBefore(exchange, since)) leftOut ??= exchange.resume;
    if (!isNew || endsBefore(exchange, since)) {
      // What follows a gap needs context of its own.
      room = 0;
      continue;
    }
    seen.add(exchange.id);
    if (chars > room) {
      groups.push({ context, exchanges: [] });
      room = maxChars;
    }
    groups.at(-1)?.exchanges.push({ ...exchange, resume: leftOut ?? exchange.resume });
    room -= chars;
  }
  // A queued message may be written long before it is delivered, so every earlier cursor's context must include its line.
  let earliest = Infinity;
  for (const resume of resumes.reverse()) resume.context = earliest = Math.min(earliest, resume.context);
  return {
    chunks: groups.map((group) => ({ id: derivedId(group.exchanges.map(({ id }) => id).join()), ...group })),
    end: leftOut ?? exchanges.cursorAt(Math.max(from.offset, transcript.offset)),
  };
}

function endsBefore({ turns }: Exchange, since: string | undefined): boolean {
  return since !== undefined && turns.every(({ time }) => Date.parse(time ?? '') < Date.parse(since));
}
