import { deedsOf } from '../facts/deeds';
import type { Project } from '../facts/project';
import { turnOf } from '../facts/turns';
import type { TranscriptEvent } from '../transcript/events';
import { isRequest } from './request';

/** The part of a session that belongs to one branch. */
export interface Thread {
  branch: string | null;
  events: TranscriptEvent[];
  /** The session's events that changed the project. */
  changes: ReadonlyMap<TranscriptEvent, 'edit' | 'commit'>;
}

const opensTurn = (event: TranscriptEvent): boolean =>
  event.kind === 'prompt' || (event.kind === 'slash-command' && turnOf(event) !== null);

/** Splits a session by branch, the last one last. Talk on a branch where nothing was changed moves on with the user. */
export function threadsOf(events: Iterable<TranscriptEvent>, project: Project): Thread[] {
  const changes = new Map<TranscriptEvent, 'edit' | 'commit'>();
  const left = new Map<string | null, TranscriptEvent[]>();
  let branch: string | null = null;
  /** Since the session came to this branch. */
  let stretch: TranscriptEvent[] = [];
  let hasChanges = false;
  let hasUncommittedEdits = false;
  let isBranchingOff = false;

  for (const event of events) {
    // A rebase detaches HEAD for a while, and that is no other branch.
    if (event.branch !== null && event.branch !== branch) {
      if (branch !== null && hasChanges) {
        const turnAt = opensTurn(event) ? stretch.length : Math.max(0, stretch.findLastIndex(opensTurn));
        const turn = stretch.slice(turnAt);
        const stays = turn.some((each) => changes.has(each)) ? stretch : stretch.slice(0, turnAt);
        left.set(branch, [...new Set([...(left.get(branch) ?? []), ...stays])]);
        // After "commit this on a new branch", the work has moved too.
        const movesWhole = isBranchingOff && !turn.some((each) => isRequest(each, false));
        stretch = movesWhole ? stretch : turn;
        hasChanges = false;
      }
      branch = event.branch;
      isBranchingOff = false;
    }
    for (const { act } of deedsOf(event, project)) {
      if (act.kind === 'switch') isBranchingOff = act.created && hasUncommittedEdits;
      if (act.kind !== 'edit' && act.kind !== 'commit') continue;
      hasUncommittedEdits = act.kind === 'edit';
      hasChanges = true;
      changes.set(event, act.kind);
    }
    stretch.push(event.kind === 'command' ? Object.assign(event, { output: '' }) : event);
  }

  const last = { branch, events: [...new Set([...(left.get(branch) ?? []), ...stretch])], changes };
  left.delete(branch);
  return [...Array.from(left, ([name, kept]) => ({ branch: name, events: kept, changes })), last];
}
