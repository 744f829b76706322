import type { WrittenHandoff } from '@issueops/extractor';
import { derivedId, isUnconfirmed } from '@issueops/records';
import { Mining, type Session, withLock } from '@issueops/store';
import { currentIssue, type Workspace, writableIssue } from '@issueops/workspace';
import type { Run } from '../extract/run';
import { nextHandoff, writtenSoFar } from '../handoff/handoff';
import { beganInOtherRepository, lastActive, newWork, NO_FACTS } from '../handoff/new-work';

const LOCK_WAIT_MS = 30_000;
const NOTHING: WrittenHandoff = { summary: '', done: [], next: [], deadEnds: [] };

export interface WrittenHandoffs extends NonNullable<Run['handoffs']> {
  /** The uuid of the last turn that the handoff on the session's branch covers. */
  lastTurn(): string | undefined;
  /** Removes the model's text from that handoff, leaving files, commits and checks. */
  clear(): Promise<void>;
}

/** Stores the handoffs that a model writes at one session's checkpoints. */
export function writtenHandoffs(workspace: Workspace, session: Session, path: string): WrittenHandoffs {
  const { state, settings, outbox } = workspace;
  const { session_id: sessionId } = session;
  const mining = new Mining(state);
  const { work } = newWork(workspace, session);
  const at = lastActive(session);
  const shouldSave = settings.fallbackSummary && !beganInOtherRepository(workspace, path);
  const evidenceId = (branch: string | null): string => derivedId('handoff', sessionId, branch ?? '');
  // Unlike a record, a handoff on a branch with no issue stays with the branch.
  const issueOf = (branch: string | null) => writableIssue(currentIssue(workspace, undefined, branch));
  const placeOf = (branch: string | null) => ({ sessionId, branch, issue: issueOf(branch) });
  const write = (branch: string | null, written: WrittenHandoff, uuid: string): Promise<void> =>
    withLock(state, 'handoff', LOCK_WAIT_MS, async () => {
      const facts = work.get(branch) ?? NO_FACTS;
      const entry = await nextHandoff(workspace, { ...placeOf(branch), facts, written, automatic: true, at });
      if (isUnconfirmed(entry)) outbox.save({ entry, unapproved: true });
      mining.keepEvidence(evidenceId(branch), { sessionId, uuid, quote: '', by: 'assistant' });
    });
  return {
    soFar: ({ unconfirmedOn }) => (unconfirmedOn ? writtenSoFar(workspace, placeOf(unconfirmedOn.branch)) : null),
    async save({ unconfirmedOn }, written, lastTurn) {
      if (shouldSave && unconfirmedOn) await write(unconfirmedOn.branch, written, lastTurn);
    },
    lastTurn: () => mining.evidenceOf(evidenceId(session.branch))?.uuid,
    clear: () => write(session.branch, NOTHING, ''),
  };
}
