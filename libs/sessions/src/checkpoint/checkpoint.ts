import { rewoundUuids } from '@issueops/extractor';
import { chooseModel } from '@issueops/lookup';
import { allRecords, deliver, moveBranchRecords, withdrawOwnUnconfirmed } from '@issueops/record-log';
import { isChecklistEntry } from '@issueops/records';
import { leaveNotice, Mining, type Session, withLock, writeLog } from '@issueops/store';
import { errorMessage, realPath, type Workspace } from '@issueops/workspace';
import { Drafting } from '../extract/drafting';
import { MIN_USER_CHARS } from '../extract/mine-session';
import type { Run } from '../extract/run';
import { workTrees } from '../extract/transcripts';
import { type Mined, mineWithModel } from '../extract/with-model';
import { newWork, transcriptOf } from '../handoff/new-work';
import { automaticIssue, warnIfUnbacked } from '../handoff/session-issue';
import { checkpointFiling } from './checkpoint-filing';
import { withinDailyCap } from './daily-cap';
import { type WrittenHandoffs, writtenHandoffs } from './written-handoffs';

/** Discards what an earlier checkpoint made of turns that the user has since rewound. */
async function withdrawRewound(
  workspace: Workspace,
  session: Session,
  path: string,
  handoffs: WrittenHandoffs,
): Promise<void> {
  const mining = new Mining(workspace.state);
  if (!mining.progress(path).done.length) return;
  const rewound = rewoundUuids(path);
  if (!rewound.size) return;
  if (rewound.has(handoffs.lastTurn() ?? '')) await handoffs.clear();
  for (const record of allRecords(workspace)) {
    const isOwn = isChecklistEntry(record) && record.status === 'active' && record.sessionId === session.session_id;
    if (isOwn && rewound.has(mining.evidenceOf(record.id)?.uuid ?? '')) withdrawOwnUnconfirmed(workspace, record);
  }
}

async function mine(workspace: Workspace, session: Session, path: string): Promise<Mined & { problems: string[] }> {
  const { settings, state, deadline = Infinity } = workspace;
  const wanted = settings['extract.backend'];
  // The next session may start in a minute, and a batch can take a day.
  const {
    name: backend,
    because,
    model,
  } = await chooseModel(workspace, { backend: wanted === 'batch' ? 'api' : wanted });
  const reason = wanted === 'offline' ? 'issueops.extract.backend is "offline"' : because;
  if (backend === 'offline') throw new Error(`It needs a model, and ${reason}.`);

  const handoffs = writtenHandoffs(workspace, session, path);
  const run: Run = {
    workspace,
    files: [path],
    roots: workTrees(workspace),
    problems: [],
    warnings: [],
    drafting: new Drafting(workspace, { byModel: true }),
    fileUnder: checkpointFiling(workspace, session),
    handoffs,
  };
  // The model gets 80% of the remaining time, and the rest is kept for posting.
  const timeMs = Math.min(Math.max(0, Math.floor((deadline - Date.now()) * 0.8)), 2 ** 31 - 1);
  const signal = AbortSignal.timeout(timeMs);
  const mined = await withLock(state, 'mining', timeMs / 2, async () => {
    await withdrawRewound(workspace, session, path, handoffs);
    // The minimum length only filters out greetings. Once work has started, even a short message can matter.
    const isUnderWay =
      new Mining(state).progress(path).done.length > 0 ||
      newWork(workspace, { ...session, last_processed_offset: 0 }).work.size > 0;
    const minUserChars = isUnderWay ? 0 : MIN_USER_CHARS;
    const options = { backend, model, signal, minUserChars };
    return withinDailyCap(workspace, timeMs / 2, (limits) => mineWithModel(run, { ...options, ...limits }));
  });
  const branches = [...run.drafting.drafts.values()].flatMap(({ issue, branch }) => (issue === null && branch) || []);
  for (const branch of new Set(branches)) warnIfUnbacked(workspace, branch);
  return { ...mined, problems: run.problems };
}

async function mineAndCountTry(workspace: Workspace, session: Session, path: string): Promise<void> {
  const { sessions, state } = workspace;
  const setTriesLeft = (tries: number): unknown =>
    session.checkpoint_tries && sessions.update(session.session_id, () => ({ checkpoint_tries: tries }));
  // The try is counted before it starts, since this process may be killed.
  setTriesLeft(session.checkpoint_tries - 1);
  const failure = (error: unknown) => ({ problems: [errorMessage(error)], overBudget: false, unavailable: false });
  const { problems, overBudget, unavailable } = await mine(workspace, session, path).catch(failure);
  for (const problem of problems) writeLog(state, 'checkpoint', problem);
  if (overBudget) return void setTriesLeft(session.checkpoint_tries);
  if (!problems[0]) return void setTriesLeft(0);
  // A try does not count if the model could not be reached.
  if (unavailable) setTriesLeft(session.checkpoint_tries);
  // Notices are deduplicated by text, so the transcript's path and position are removed.
  const cause = problems[0].replace(/^.*?, the part from \S+(?: \d+)?: | Run again(?: later)?\.$/g, '');
  leaveNotice(state, `Automatic capture did not finish, and is tried again when a session starts. ${cause}`);
}

/**
 * Moves the branch's records to its issue or pull request, if it has just gained one. With `autoCapture` on, a model
 * also reads what is new in the session, and writes unconfirmed records and a handoff.
 */
export async function checkpoint(workspace: Workspace, sessionId: string): Promise<void> {
  const { sessions, settings, outbox } = workspace;
  const session = sessions.get(sessionId);
  if (!session) return;
  const { branch } = session;
  const isOn = settings.autoCapture !== 'off';
  if (!isOn && !outbox.ofIssue(null).some(({ entry }) => entry.branch === branch)) return;
  await automaticIssue(workspace, session, branch);
  const path = transcriptOf(session);
  if (isOn && path) await mineAndCountTry(workspace, session, realPath(path));
  // The branch may have gained its pull request while the model was reading.
  await moveBranchRecords(workspace, branch);
  await deliver(workspace);
}
