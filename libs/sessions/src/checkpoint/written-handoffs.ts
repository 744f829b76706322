import type { WrittenHandoff } from '@issueops/extractor';
import { derivedId, isUnconfirmed } from '@issueops/records';
import { Mining, type Session, withLock } from '@issueops/store';
import { currentIssue, type Workspace, writableIssue } from '@issueops/workspace';
import type { Run } from '../extract/run';
import { accountSoFar, nextHandoff } from '../handoff/handoff';
import { beganElsewhere, lastActive, newWork, NO_FACTS } from '../handoff/new-work';

const LOCK_WAIT_MS = 30_000;
const NOTHING: WrittenHandoff = { summary: '', done: [], next: [], deadEnds: [] };

export interface WrittenHandoffs extends NonNullable<Run['handoffs']> {
  /** The last turn that the handoff on the session's branch tells of. */
  lastTurn(): string | undefined;
  /** Takes that handoff back to its bare facts. */
  clear(): Promise<void>;
}

/** Keeps what a model says of one session at its checkpoints. */
export function writtenHandoffs(workspace: Workspace, session: Session, path: string): WrittenHandoffs {
  const { state, settings, outbox } = workspace;
  const { session_id: sessionId } = session;
  const mining = new Mining(state);
  const { work } = newWork(workspace, session);
  const at = lastActive(session);
  const isKept = settings.fallbackSummary && !beganElsewhere(workspace, path);
  const evidenceId = (branch: string | null): string => derivedId('handoff', sessionId, branch ?? '');
  // Unlike a record, a handoff on a branch with no issue stays with the branch.
  const placeOf = (branch: string | null) => ({
    sessionId,
    branch,
    issue: writableIssue(currentIssue(workspace, undefined, branch)),
  });
  const write = (branch: string | null, account: WrittenHandoff, uuid: string): Promise<void> =>
    withLock(state, 'handoff', LOCK_WAIT_MS, async () => {
      const facts = work.get(branch) ?? NO_FACTS;
      const entry = await nextHandoff(workspace, { ...placeOf(branch), facts, account, automatic: true, at });
      if (isUnconfirmed(entry)) outbox.save({ entry, unapproved: true });
      mining.keepEvidence(evidenceId(branch), { sessionId, uuid, quote: '', by: 'assistant' });
    });
  return {
    soFar: ({ unconfirmedOn }) => (unconfirmedOn ? accountSoFar(workspace, placeOf(unconfirmedOn.branch)) : null),
    async save({ unconfirmedOn }, account, lastTurn) {
      if (isKept && unconfirmedOn) await write(unconfirmedOn.branch, account, lastTurn);
    },
    lastTurn: () => mining.evidenceOf(evidenceId(session.branch))?.uuid,
    clear: () => write(session.branch, NOTHING, ''),
  };
}
