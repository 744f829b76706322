import { basename } from 'node:path';
import {
  deliver,
  issueRecords,
  type Outcome,
  record,
  updateMemory,
  withdraw,
  type Withdrawn,
} from '@issueops/record-log';
import { derivedId, type IssueKey, redact } from '@issueops/records';
import {
  leaveNotice,
  readHandover,
  removeHandover,
  saveReport,
  waitingHandovers,
  withLock,
  writeLog,
} from '@issueops/store';
import { errorMessage, UsageError, type Workspace } from '@issueops/workspace';
import { capture, type CapturedRecord, capturedRecord } from './capture';
import { checkoutId } from './hand-over';
import type { HandoverRequest } from './handover-schema';

const LOCK_WAIT_MS = 60_000;

interface Report {
  issue?: IssueKey | null;
  posted?: number;
  notPosted?: number;
  records?: (CapturedRecord | Withdrawn)[];
  error?: string;
}

async function recordOnly(workspace: Workspace, request: HandoverRequest & { do: 'record' }): Promise<Outcome> {
  const { decisions, notes } = (await import('./capture-input')).parseCaptureInput(request.input);
  const [fields, ...others] = [...decisions, ...notes];
  if (!fields || others.length) throw new UsageError('Nothing was recorded: expected one decision or note.');
  return record(workspace, fields, { issue: request.issue });
}

/** Another process may have posted some of the entries meanwhile, so what became of each is read afterwards. */
async function send(workspace: Workspace, { entries, memory }: HandoverRequest & { do: 'send' }): Promise<Report> {
  const { outbox } = workspace;
  const issues = [...new Set(entries.map(({ issue }) => issue))];
  const ids = new Set(entries.map(({ id }) => id));
  const { problems } = await deliver(workspace, issues);
  if (memory) updateMemory(workspace);
  const kept = [...issues.flatMap((issue) => outbox.ofIssue(issue)), ...outbox.drafts({ discarded: true })];
  const unsent = kept.filter(({ entry }) => ids.has(entry.id));
  const problemOf = (id: string): string | null => {
    const item = unsent.find(({ entry }) => entry.id === id);
    return item ? (item.problem ?? problems[0] ?? null) : null;
  };
  const records = issues.flatMap((issue) => issueRecords(workspace, issue)).filter(({ id }) => ids.has(id));
  // An edit or an ending is not a record of its own.
  for (const { entry } of unsent) {
    const problem = !records.some(({ id }) => id === entry.id) && problemOf(entry.id);
    if (problem) workspace.state.problems.add(problem);
  }
  return {
    posted: ids.size - unsent.length,
    notPosted: unsent.length,
    records: records.map((each) =>
      capturedRecord({
        outcome: each.conflictsWith ? 'refused' : 'recorded',
        record: each,
        message: problemOf(each.id),
      }),
    ),
  };
}

async function carryOut(workspace: Workspace, text: string): Promise<Report> {
  const { checkout, repository, request } = (await import('./handover-schema')).parseHandover(text);
  if (repository?.toLowerCase() !== workspace.repository?.toLowerCase()) {
    const what = request.do === 'send' ? 'posted' : 'recorded';
    const fix = request.do === 'send' ? 'Run `issueops sync`' : 'Run it';
    throw new UsageError(
      `Nothing was ${what}: the command was for ${JSON.stringify(repository)}, which is not the session's repository. ${fix} in a terminal, with the same GH_REPO.`,
    );
  }
  if (request.do === 'send') return send(workspace, request);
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

function tellClaude(
  { state, secrets }: Pick<Workspace, 'secrets' | 'state'>,
  sessionId: string,
  name: string,
  report: Report,
): void {
  const problems = state.problems.size ? [...state.problems] : undefined;
  state.problems.clear();
  const json = JSON.stringify({ ...report, problems }, (_key, value: unknown) =>
    typeof value === 'string' ? redact(value, secrets) : value,
  );
  // A message can quote a record, whose text must not pass for a tag in Claude's context.
  saveReport(state, sessionId, name, json.replaceAll('<', '\\u003c'));
}

/** Reports only what was masked or not recorded. The next sync reports the records that stay queued. */
function tellUser({ state, secrets }: Pick<Workspace, 'secrets' | 'state'>, { error, records = [] }: Report): void {
  const refusals = records.map((each) => 'outcome' in each && each.outcome === 'refused' && each.message);
  for (const problem of [error, ...refusals])
    if (problem) leaveNotice(state, redact(`A sandboxed command of an earlier session failed. ${problem}`, secrets));
  for (const each of records) if ('masked' in each && each.message) leaveNotice(state, redact(each.message, secrets));
}

/**
 * Does what a session's sandboxed commands handed over, and reports each to Claude, or to the user if the session
 * `isOver`. A handover is removed only after that, so one that was cut short is done again, which records nothing twice.
 */
export async function finishHandovers(workspace: Workspace, sessionId: string, { isOver = false } = {}): Promise<void> {
  const { state, sessions, env } = workspace;
  if (!waitingHandovers(sessionId, env).length) return;
  const inSession = { ...workspace, env: { ...env, CLAUDE_CODE_SESSION_ID: sessionId } };
  await withLock(state, `handover-${derivedId(sessionId)}`, LOCK_WAIT_MS, async () => {
    const key = sessions.get(sessionId)?.handover?.key;
    for (const path of waitingHandovers(sessionId, env)) {
      const text = key ? readHandover(path, key) : null;
      if (text === null) writeLog(state, 'background', `${path} was ignored: this session did not sign it.`);
      else {
        const report = await carryOut(inSession, text).catch((error: unknown) => ({ error: errorMessage(error) }));
        if (isOver) tellUser(workspace, report);
        else tellClaude(workspace, sessionId, basename(path), report);
      }
      removeHandover(path);
    }
  });
}
