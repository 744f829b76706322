import { basename } from 'node:path';
import { deliver, issueRecords, type Outcome, record, updateMemory, withdraw } from '@issueops/record-log';
import { derivedId, redact } from '@issueops/records';
import { readHandover, removeHandover, saveReport, waitingHandovers, withLock, writeLog } from '@issueops/store';
import { errorMessage, UsageError, type Workspace } from '@issueops/workspace';
import { capture, type CapturedRecord, capturedRecord } from './capture';
import { checkoutId } from './hand-over';
import type { HandoverRequest } from './handover-schema';

const LOCK_WAIT_MS = 60_000;

async function recordOnly(workspace: Workspace, request: HandoverRequest & { do: 'record' }): Promise<Outcome> {
  const { decisions, notes } = (await import('./capture-input')).parseCaptureInput(request.input);
  const [fields, ...others] = [...decisions, ...notes];
  if (!fields || others.length) throw new UsageError('Nothing was recorded: expected one decision or note.');
  return record(workspace, fields, { issue: request.issue });
}

/** An entry that another process has posted meanwhile is no longer in the outbox, so the log is asked about each. */
async function send(workspace: Workspace, { entries }: HandoverRequest & { do: 'send' }): Promise<CapturedRecord[]> {
  const { outbox } = workspace;
  const issues = [...new Set(entries.map(({ issue }) => issue))];
  const { problems } = await deliver(workspace, issues);
  for (const problem of problems) workspace.state.problems.add(problem);
  const ids = new Set(entries.map(({ id }) => id));
  return issues
    .flatMap((issue) => issueRecords(workspace, issue))
    .filter(({ id }) => ids.has(id))
    .map((each) => {
      const message = outbox.find(each)?.problem ?? null;
      if (message) workspace.state.problems.delete(message);
      return capturedRecord({ outcome: each.conflictsWith ? 'refused' : 'recorded', record: each, message });
    });
}

async function carryOut(workspace: Workspace, text: string): Promise<object> {
  const { checkout, request } = (await import('./handover-schema')).parseHandover(text);
  if (request.do === 'send') {
    const records = await send(workspace, request);
    if (request.memory) updateMemory(workspace);
    return { records };
  }
  if (checkout !== checkoutId(workspace)) {
    throw new UsageError(
      'Nothing was recorded: the command ran in another work tree or on another branch than the session is in. Run it from there in a terminal.',
    );
  }
  if (request.do === 'withdraw') return { records: await withdraw(workspace, request.refs, request.to) };
  if (request.do === 'record') return { records: [capturedRecord(await recordOnly(workspace, request))] };
  const { issue, outcomes } = await capture(workspace, request.input, { issue: request.issue, close: request.close });
  return { issue, records: outcomes.map(capturedRecord) };
}

/**
 * Does what a session's sandboxed commands handed over, and saves a report of each. A handover is removed only after
 * that, so one that was cut short is done again, which records nothing twice.
 */
export async function finishHandovers(workspace: Workspace, sessionId: string): Promise<void> {
  const { state, sessions, env, secrets } = workspace;
  await withLock(state, `handover-${derivedId(sessionId)}`, LOCK_WAIT_MS, async () => {
    const key = sessions.get(sessionId)?.handover?.key;
    for (const path of waitingHandovers(sessionId, env)) {
      const text = key ? readHandover(path, key) : null;
      if (text === null) writeLog(state, 'background', `${path} was ignored: this session did not sign it.`);
      else {
        const result = await carryOut(workspace, text).catch((error: unknown) => ({ error: errorMessage(error) }));
        const report = { ...result, ...(state.problems.size && { problems: [...state.problems] }) };
        state.problems.clear();
        saveReport(state, sessionId, basename(path), redact(JSON.stringify(report, null, 2), secrets));
      }
      removeHandover(path);
    }
  });
}
