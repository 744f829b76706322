import { existsSync } from 'node:fs';
import { chooseBackend, rewoundUuids } from '@issueops/extractor';
import { isChecklistEntry, type IssueKey, isUnconfirmed } from '@issueops/records';
import { leaveNotice, Mining, type Session, withLock, writeLog } from '@issueops/store';
import { explain } from '../errors';
import { Drafting } from '../extracting/drafting';
import type { Filing, Place } from '../extracting/filing';
import { LEAST_USER_CHARS } from '../extracting/mine-session';
import type { Run } from '../extracting/run';
import { workTrees } from '../extracting/transcripts';
import { type Mined, mineWithModel } from '../extracting/with-model';
import { isDefaultBranch } from '../place/branch-facts';
import { realPath } from '../place/checkout';
import { currentIssue, homeWithoutIssue, writableIssue } from '../place/current-issue';
import type { Workspace } from '../place/workspace';
import { allRecords } from '../reading/record-log';
import { reindex } from '../reading/reindex';
import { moveBranchRecords } from '../writing/branch-records';
import { deliver } from '../writing/deliver';
import { discardUnconfirmed } from '../writing/unconfirmed';
import { withinDailyCap } from './daily-cap';
import { accountSoFar, nextHandoff } from './handoff';
import { beganElsewhere, branchFinder, isElsewhere, lastActive, newWork, NO_FACTS } from './new-work';
import { automaticIssue, tellIfUnbacked } from './session-issue';

const HANDOFF_WAIT_MS = 30_000;

/** What was said on the default branch before the session made a branch for it belongs to that branch. */
function filingOf(workspace: Workspace, session: Session): Filing {
  const branchOf = branchFinder(workspace, session);
  const issues = new Map<string | null, Promise<IssueKey | null>>();
  return async ({ branch: recorded, cwd }) => {
    // What was said in another repository stays a draft.
    if (isElsewhere(workspace, cwd)) return { issue: null };
    const branch = isDefaultBranch(workspace, recorded) ? session.branch : branchOf(recorded);
    if (!issues.has(branch)) issues.set(branch, automaticIssue(workspace, session, branch));
    return { issue: (await issues.get(branch)) ?? homeWithoutIssue(workspace, branch), unconfirmedOn: { branch } };
  };
}

function handoffsOf(
  workspace: Workspace,
  session: Session,
  path: string,
  work: ReturnType<typeof newWork>['work'],
): Run['handoffs'] {
  const placeOf = ({ unconfirmedOn }: Place) => {
    const branch = unconfirmedOn?.branch ?? null;
    // Unlike a record, a handoff on a branch with no issue stays with the branch.
    return { sessionId: session.session_id, branch, issue: writableIssue(currentIssue(workspace, undefined, branch)) };
  };
  const at = lastActive(session);
  const isKept = workspace.settings.fallbackSummary && !beganElsewhere(workspace, path);
  return {
    soFar: (place) => (place.unconfirmedOn ? accountSoFar(workspace, placeOf(place)) : null),
    async save(place, account) {
      if (!isKept || !place.unconfirmedOn) return;
      await withLock(workspace.state, 'handoff', HANDOFF_WAIT_MS, async () => {
        const where = placeOf(place);
        const facts = work.get(where.branch) ?? NO_FACTS;
        const entry = await nextHandoff(workspace, { ...where, facts, account, automatic: true, at });
        if (isUnconfirmed(entry)) workspace.outbox.save({ entry, unapproved: true });
      });
    },
  };
}

/** An earlier checkpoint may have read turns that the user has taken back since. */
function discardRewound(workspace: Workspace, { session_id: sessionId }: Session, path: string): void {
  const mining = new Mining(workspace.state);
  const own = allRecords(workspace).filter((record) => isChecklistEntry(record) && record.sessionId === sessionId);
  const rewound = own.length ? rewoundUuids(path) : new Set();
  for (const record of own)
    if (record.status === 'active' && rewound.has(mining.evidenceOf(record.id)?.uuid))
      discardUnconfirmed(workspace, record);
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

  const { work } = newWork(workspace, session);
  const run: Run = {
    ...{ workspace, files: [path], roots: workTrees(workspace), problems: [], warnings: [] },
    drafting: new Drafting(workspace, { byModel: true }),
    fileUnder: filingOf(workspace, session),
    handoffs: handoffsOf(workspace, session, path, work),
  };
  // The model gets most of the time, and posting the rest.
  const timeMs = Math.min(Math.max(0, Math.floor((deadline - Date.now()) * 0.8)), 2 ** 31 - 1);
  const signal = AbortSignal.timeout(timeMs);
  const mined = await withLock(state, 'mining', timeMs / 2, () => {
    discardRewound(workspace, session, path);
    // A short reply can settle much, and a short request can start much work.
    const isUnderWay =
      new Mining(state).progress(path).done.length > 0 ||
      newWork(workspace, { ...session, last_processed_offset: 0 }).work.size > 0;
    const options = {
      backend,
      model: settings['extract.model'],
      signal,
      leastUserChars: isUnderWay ? 0 : LEAST_USER_CHARS,
    };
    return withinDailyCap(workspace, timeMs / 2, (limits) => mineWithModel(run, { ...options, ...limits }));
  });
  const branches = [...run.drafting.drafts.values()].flatMap(({ issue, branch }) => (issue === null && branch) || []);
  for (const branch of new Set(branches)) tellIfUnbacked(workspace, branch);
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
  if (mined?.overBudget) leaveTries(session.checkpoint_tries);
  else if (!problems[0]) leaveTries(0);
  else
    leaveNotice(
      state,
      `Automatic capture did not finish. ${problems[0].replace(/^.*?, the part from \S+(?: \d+)?: /, '')}`,
    );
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
  await reindex(workspace);
}
