// When the user refuses a command without typing anything, the client ends the turn, drops the hook's context and runs
// no hook. So each check's findings are held, one file to a command, and the next prompt brings those that were dropped.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { clip, derivedId, isObject, parseObject } from '@issueops/records';
import { findingsFolder } from '../plugin-folder';
import type { Payload } from '../protocol';
import { readPart, recordsWith } from '../transcript-part';

interface Held {
  context: string;
  toolUseId: string | null;
  agentId: string | null;
  /** The transcript's size at the check. What the client did with the context is written soon after. */
  offset: number;
}

const SEARCH_BYTES = 8 * 2 ** 20;
const MAX_CHARS = 4000;
/** A session that was quit after a refusal may be resumed. */
const KEEP_MS = 7 * 24 * 3600_000;

const LEADS = {
  own: 'A `gh` command of yours was refused or interrupted, so you have not seen what issueops found in it:',
  subagent: "A subagent's `gh` command has not run. issueops found this in it:",
};

const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
const pathsIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

/** Skips a damaged file, and one that another user put in a shared temporary folder. */
function readHeld(path: string): Held | null {
  const owner = statSync(path).uid;
  const value = owner === (process.getuid?.() ?? owner) ? parseObject(readFileSync(path, 'utf8')) : null;
  return typeof value?.context === 'string' && typeof value.offset === 'number' ? (value as unknown as Held) : null;
}

/** A folder that cannot be used costs only the reminder, never the question or the prompt. */
function orNothing<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/** `context` must be redacted already. The command itself is never stored. */
export function holdFindings(payload: Payload, context: string): void {
  const { toolUseId, agentId, transcript } = payload;
  const folder = findingsFolder(payload);
  const held: Held = { context, toolUseId, agentId, offset: orNothing(() => statSync(transcript ?? '').size) ?? 0 };
  orNothing(() => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, `${Date.now()}-${derivedId(toolUseId ?? '')}.json`), JSON.stringify(held));
    for (const other of pathsIn(dirname(folder))) if (Date.now() - statSync(other).mtimeMs > KEEP_MS) remove(other);
  });
}

/** After a command ran, its findings came with its result. A subagent that tried again has dealt with its earlier ones. */
export function releaseFindings(payload: Payload): void {
  if (payload.interrupted) return;
  orNothing(() => {
    for (const path of pathsIn(findingsFolder(payload))) {
      const held = readHeld(path);
      if (held?.agentId === payload.agentId && (held.agentId || held.toolUseId === payload.toolUseId)) remove(path);
    }
  });
}

/** A refusal with typed feedback, or with nobody to ask, does deliver the context. Only the transcript shows that. */
const wasDelivered = ({ toolUseId, offset }: Held, transcript: string | null): boolean =>
  [...recordsWith('"hook_additional_context"', readPart(transcript, offset, SEARCH_BYTES))].some(
    ({ attachment }) => isObject(attachment) && attachment.toolUseID === toolUseId,
  );

/** The findings that the main conversation has not seen, the latest first. Each is given once. */
export function takeFindings(payload: Payload): string {
  const folder = findingsFolder(payload);
  const held = orNothing(() => pathsIn(folder).sort().reverse()) ?? [];
  const unseen = held
    .flatMap((path) => orNothing(() => readHeld(path)) ?? [])
    .filter((each) => each.agentId || !wasDelivered(each, payload.transcript));
  orNothing(() => remove(folder));
  const texts = unseen.map(({ agentId, context }) => `${LEADS[agentId ? 'subagent' : 'own']}\n${context}`);
  return clip([...new Set(texts)].join('\n\n'), MAX_CHARS);
}
