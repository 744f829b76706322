import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeTranscript } from './describe-transcript';
import type { TranscriptEvent } from './events';
import { type LineReader, readerFor } from './file-format';
import { Interpreter } from './interpreter';
import { asText } from './json';
import { parseLine } from './lines';
import { findRewound, spanAt, type TurnSpan } from './rewinds';
import type { ReadOptions } from './tool-calls';

/** How far before its offset a reader starts, to see the tool calls and queued messages that complete after it. */
const LOOK_BACK_BYTES = 256 * 1024;

/**
 * A Claude Code transcript or stream-json output, streamed from a byte offset, so that memory grows only with its longest
 * line and its uuids. It also reads claude-code-action's execution file, which is loaded whole.
 */
export class Transcript {
  /** Where the next reader should start. Final once `events` is exhausted. */
  offset: number;
  private from: number;
  private knownRewound: TurnSpan[] | undefined;
  private readonly readLines: LineReader;

  constructor(
    private readonly path: string,
    from = 0,
  ) {
    // An offset past the end belongs to a file that has since been replaced.
    this.from = this.offset = from > statSync(path).size ? 0 : from;
    this.readLines = readerFor(path);
  }

  /** Starts at `context`, or, if that turn was rewound, at the last turn before it that was not. */
  static withContext(path: string, context: number): Transcript {
    const transcript = new Transcript(path, context);
    let turn = spanAt(transcript.rewound(), transcript.from) ?? null;
    while (turn?.isRewound) turn = turn.before;
    if (turn) transcript.from = Math.max(0, turn.start);
    return transcript;
  }

  /** The turns that the user rewound. Those before the offset may be missing. */
  rewound(): TurnSpan[] {
    return (this.knownRewound ??= findRewound(this.readLines, this.path, this.from, LOOK_BACK_BYTES));
  }

  *events(options: ReadOptions = {}): Generator<TranscriptEvent, void> {
    const rewound = options.keepRewound ? [] : this.rewound();
    // Rewound lines are read all the same, since one may deliver a message that was queued before it.
    const withoutRewound = (events: TranscriptEvent[]): TranscriptEvent[] =>
      rewound.length === 0 ? events : events.filter(({ start }) => !spanAt(rewound, start));
    const interpreter = new Interpreter(options);
    for (const line of this.readLines(this.path, Math.max(0, this.from - LOOK_BACK_BYTES))) {
      const events = interpreter.read(line);
      if (line.start < this.from) {
        // The previous reader stopped here, and has already reported what was still queued.
        if (line.end >= this.from) interpreter.queue.flush();
      } else if (events.length > 0) yield* withoutRewound(events);
      this.offset = Math.max(this.offset, line.end);
    }
    yield* withoutRewound(interpreter.queue.flush());
  }

  /** The events of subagents that have files of their own, from the time at which the offset was reached. */
  *subagentEvents(options: ReadOptions = {}): Generator<TranscriptEvent, void> {
    const folder = join(this.path.replace(/\.jsonl$/i, ''), 'subagents');
    const files = listTranscripts(folder);
    const since = files.length > 0 && this.from > 0 ? this.timeAtOffset() : '';
    for (const file of files) {
      for (const event of new Transcript(join(folder, file)).events({ ...options, keepRewound: true })) {
        if (since === '' || (event.time ?? '') > since) yield { ...event, subagent: true };
      }
    }
  }

  /** The folder in which the session began, whatever the offset. */
  startingCwd(): string | null {
    return describeTranscript(this.path).cwd;
  }

  private timeAtOffset(): string {
    let time = '';
    for (const { raw, start } of this.readLines(this.path, Math.max(0, this.from - LOOK_BACK_BYTES))) {
      if (start >= this.from) break;
      time = asText(parseLine(raw)?.timestamp) || time;
    }
    return time;
  }
}

function listTranscripts(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith('.jsonl'))
      .map((entry) => entry.name)
      .sort();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return [];
    throw error;
  }
}
