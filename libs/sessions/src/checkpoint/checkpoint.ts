import { existsSync } from 'node:fs';
import { chooseBackend, rewoundUuids } from '@issueops/extractor';
import { allRecords, deliver, moveBranchRecords, withdrawOwnUnconfirmed } from '@issueops/record-log';
import { isChecklistEntry } from '@issueops/records';
import { leaveNotice, Mining, type Session, withLock, writeLog } from '@issueops/store';
import { explain, realPath, type Workspace } from '@issueops/workspace';
import { Drafting } from '../extract/drafting';
import { MIN_USER_CHARS } from '../extract/mine-session';
import type { Run } from '../extract/run';
import { workTrees } from '../extract/transcripts';
import { type Mined, mineWithModel } from '../extract/with-model';
import { newWork } from '../handoff/new-work';
import { automaticIssue, warnIfUnbacked } from '../handoff/session-issue';
import { checkpointFiling } from './checkpoint-filing';
import { withinDailyCap } from './daily-cap';
import { type WrittenHandoffs, writtenHandoffs } from './written-handoffs';

/** An earlier checkpoint may have read turns that the user has taken back since. */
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

async function mine(
  workspace: Workspace,
  session: Session,
  path: string,
): Promise<{ mined: Mined; problems: string[] }> {
  const { settings, env, state, deadline = Infinity } = workspace;
  const wanted = settings['extract.backend'];
  // The next session may start in a minute, and a batch can take a day.
  const { name: backend, because } = await chooseBackend(wanted === 'batch' ? 'api' : wanted, env);
  if (backend === 'offline')
    throw new Error(
      `It needs a model, and ${wanted === 'offline' ? 'issueops.extract.backend is "offline"' : because}.`,
    );

  const handoffs = writtenHandoffs(workspace, session, path);
  const run: Run = {
    ...{ workspace, files: [path], roots: workTrees(workspace), problems: [], warnings: [] },
    drafting: new Drafting(workspace, { byModel: true }),
    fileUnder: checkpointFiling(workspace, session),
    handoffs,
  };
  // The model gets most of the time, and posting the rest.
  const timeMs = Math.min(Math.max(0, Math.floor((deadline - Date.now()) * 0.8)), 2 ** 31 - 1);
  const signal = AbortSignal.timeout(timeMs);
  const mined = await withLock(state, 'mining', timeMs / 2, async () => {
    await withdrawRewound(workspace, session, path, handoffs);
    // A short reply can settle much, and a short request can start much work.
    const isUnderWay =
      new Mining(state).progress(path).done.length > 0 ||
      newWork(workspace, { ...session, last_processed_offset: 0 }).work.size > 0;
    const options = {
      backend,
      model: settings['extract.model'],
      signal,
      minUserChars: isUnderWay ? 0 : MIN_USER_CHARS,
    };
    return withinDailyCap(workspace, timeMs / 2, (limits) => mineWithModel(run, { ...options, ...limits }));
  });
  const branches = [...run.drafting.drafts.values()].flatMap(({ issue, branch }) => (issue === null && branch) || []);
  for (const branch of new Set(branches)) warnIfUnbacked(workspace, branch);
  return { mined, problems: run.problems };
}

async function capture(workspace: Workspace, session: Session, path: string): Promise<void> {
  const { sessions, state } = workspace;
  const leaveTries = (tries: number): unknown =>
    session.checkpoint_tries && sessions.update(session.session_id, () => ({ checkpoint_tries: tries }));
  // Counted first, since this process may be killed.
  leaveTries(session.checkpoint_tries - 1);
  const { mined, problems } = await mine(workspace, session, path).catch((error: unknown) => ({
    mined: null,
    problems: [explain(error)],
  }));
  for (const problem of problems) writeLog(state, 'checkpoint', problem);
  if (mined?.overBudget) return void leaveTries(session.checkpoint_tries);
  if (!problems[0]) return void leaveTries(0);
  // Being offline for a while is no reason to give up.
  if (mined?.unavailable) leaveTries(session.checkpoint_tries);
  // Without the part of the transcript, which would make it a new message for every session.
  const cause = problems[0].replace(/^.*?, the part from \S+(?: \d+)?: | Run again(?: later)?\.$/g, '');
  leaveNotice(state, `Automatic capture did not finish, and is tried again when a session starts. ${cause}`);
}

/**
 * Files the branch's records under the issue or pull request that it may just have gained. With `autoCapture` on, it also
 * has a model read what is new in the session, for unconfirmed records and a written handoff.
 */
export async function checkpoint(workspace: Workspace, sessionId: string): Promise<void> {
  const { sessions, settings, outbox } = workspace;
  const session = sessions.get(sessionId);
  if (!session) return;
  const { transcript_path: path, branch } = session;
  const isOn = settings.autoCapture !== 'off';
  if (!isOn && !outbox.ofIssue(null).some(({ entry }) => entry.branch === branch)) return;
  await automaticIssue(workspace, session, branch);
  if (isOn && path && existsSync(path)) await capture(workspace, session, realPath(path));
  // The branch may have gained its pull request while the model was reading.
  await moveBranchRecords(workspace, branch);
  await deliver(workspace);
}
