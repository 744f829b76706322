import type { Snapshot } from '@issueops/records';
import type { TranscriptEvent } from '../transcript/events';
import { Transcript } from '../transcript/transcript';
import { Project } from './project';
import { shorten, standsAlone, cleanLine, type Turn, turnOf } from './turns';

const MAX_FILES = 50;
const MAX_TURNS = 6;
const MAX_TURN_LENGTH = 400;
const MAX_REQUEST_LENGTH = 800;

/** What a compaction is about to remove from the model's context. */
export function readSnapshot(path: string, { roots, secrets }: { roots: string[]; secrets?: string[] }): Snapshot {
  const transcript = new Transcript(path);
  const project = new Project(roots, transcript.startingCwd());
  const files = new Set<string>();
  const noteFile = (event: TranscriptEvent): void => {
    const location = event.kind === 'edit' ? project.file(event.path, event.cwd) : null;
    if (location) files.add(location.relative);
  };
  const turns: Turn[] = [];
  let request: string | null = null;

  for (const event of transcript.events({ followsEveryTool: true })) {
    noteFile(event);
    const turn = event.subagent ? null : turnOf(event);
    if (!turn) continue;
    if (isRequest(event, turn.text, request)) request = turn.text;
    // Only the last of Claude's consecutive messages is kept, or they would push out the user's.
    if (turn.by === 'assistant' && turns.at(-1)?.by === 'assistant') turns.pop();
    if (turns.push(turn) > MAX_TURNS) turns.shift();
  }
  for (const event of transcript.subagentEvents()) noteFile(event);

  return {
    request: request === null ? null : shorten(cleanLine(request, secrets), MAX_REQUEST_LENGTH),
    turns: turns.map(({ by, text }) => ({ by, text: shorten(cleanLine(text, secrets), MAX_TURN_LENGTH) })),
    files: [...files].slice(-MAX_FILES),
  };
}

function isRequest({ kind }: TranscriptEvent, text: string, current: string | null): boolean {
  if (kind === 'plan' || kind === 'slash-command') return true;
  return (kind === 'prompt' || kind === 'queued') && standsAlone(text, current === null);
}
