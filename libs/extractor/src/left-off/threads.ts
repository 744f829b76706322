import { actionsOf } from '../facts/actions';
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

/**
 * Splits a session by branch, the most recent last. Dialogue on a branch with no changes counts toward the next
 * branch.
 */
export function threadsOf(events: Iterable<TranscriptEvent>, project: Project): Thread[] {
  const changes = new Map<TranscriptEvent, 'edit' | 'commit'>();
  const left = new Map<string | null, TranscriptEvent[]>();
  let branch: string | null = null;
  /** The events since the session switched to this branch. */
  let current: TranscriptEvent[] = [];
  let hasChanges = false;
  let hasUncommittedEdits = false;
  let isBranchingOff = false;

  for (const event of events) {
    // A rebase detaches HEAD for a while, which does not count as switching branch.
    if (event.branch !== null && event.branch !== branch) {
      if (branch !== null && hasChanges) {
        const turnAt = opensTurn(event) ? current.length : Math.max(0, current.findLastIndex(opensTurn));
        const turn = current.slice(turnAt);
        const stays = turn.some((each) => changes.has(each)) ? current : current.slice(0, turnAt);
        left.set(branch, [...new Set([...(left.get(branch) ?? []), ...stays])]);
        // After "commit this on a new branch", the work has moved too.
        const movesWhole = isBranchingOff && !turn.some((each) => isRequest(each, false));
        current = movesWhole ? current : turn;
        hasChanges = false;
      }
      branch = event.branch;
      isBranchingOff = false;
    }
    for (const { effect } of actionsOf(event, project)) {
      if (effect.kind === 'switch') isBranchingOff = effect.created && hasUncommittedEdits;
      if (effect.kind !== 'edit' && effect.kind !== 'commit') continue;
      hasUncommittedEdits = effect.kind === 'edit';
      hasChanges = true;
      changes.set(event, effect.kind);
    }
    current.push(event.kind === 'command' ? Object.assign(event, { output: '' }) : event);
  }

  const last = { branch, events: [...new Set([...(left.get(branch) ?? []), ...current])], changes };
  left.delete(branch);
  return [...Array.from(left, ([name, kept]) => ({ branch: name, events: kept, changes })), last];
}
