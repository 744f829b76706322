import {
  type Candidate,
  type Cursor,
  lineNumberAt,
  type MiningOptions,
  type WrittenHandoff,
} from '@issueops/extractor';
import { errorMessage, UsageError, type Workspace } from '@issueops/workspace';
import type { Drafting } from './drafting';
import type { Filing, Place } from './filing';

/** What the steps of one extraction share. */
export interface Run {
  workspace: Workspace;
  files: string[];
  roots: string[];
  /** When this is set, cursors do not advance, since older turns have not been mined. */
  since?: string;
  dryRun?: boolean;
  drafting: Drafting;
  fileUnder: Filing;
  /** Stores the handoff that a model writes. Chunks are then sent one at a time, each with the handoff so far. */
  handoffs?: {
    soFar: (place: Place) => WrittenHandoff | null;
    save: (place: Place, handoff: WrittenHandoff, lastTurn: string) => Promise<void>;
  };
  /** Each names its file. */
  problems: string[];
  /** Lines that were skipped in a file that was otherwise mined. */
  warnings: string[];
  onProgress?: (done: number, total: number, label: string) => void;
}

export function report({ problems }: Run, path: string, error: unknown): void {
  const message = errorMessage(error);
  problems.push(message.includes(path) ? message : `${path}: ${message}`);
}

/** Reads a transcript from its cursor, and warns of the lines in it that are not JSON. */
export function readFrom<T>(
  run: Run,
  path: string,
  cursor: Cursor | undefined,
  read: (options: MiningOptions) => T,
): T {
  const { since, roots, workspace, warnings } = run;
  let [first, unreadable] = [0, 0];
  const onUnreadable = (start: number): void => {
    if (unreadable++ === 0) first = start;
  };
  const result = read({ cursor, since, roots, secrets: workspace.secrets, onUnreadable });
  if (unreadable > 0) {
    const line = `line ${lineNumberAt(path, first)}`;
    const lines = unreadable === 1 ? `${line} is` : `${line} and ${unreadable - 1} more are`;
    warnings.push(`${path}: ${lines} not valid JSON. What was said there is not mined until the file is fixed.`);
  }
  return result;
}

/** An invalid candidate is reported, and the others are still drafted. */
export async function draftAll(run: Run, path: string, candidates: Candidate[], given?: Place): Promise<void> {
  for (const candidate of candidates) {
    const place = given ?? (await run.fileUnder(candidate));
    try {
      run.drafting.add(candidate, place);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      report(run, path, error);
    }
  }
}
