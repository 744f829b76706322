// What a command does about Claude Code's Bash sandbox. It never tries to get out: it asks the hook that runs after it.
import { accessSync, constants } from 'node:fs';
import { MEMORY_IS_SANDBOXED } from '@issueops/record-log';
import { handOver, type HandoverRequest } from '@issueops/sessions';
import { isRefusedWrite, isSandboxed, sandboxRefusal } from '@issueops/store';
import { UsageError, type Workspace } from '@issueops/workspace';
import { print, type Printing, remark } from './output';

const OUTCOME_FOLLOWS =
  "The plugin's hook does that when this command ends, and then gives the real outcome: report that one. " +
  'If none follows, run issueops again directly, not from a script or in the background.';

export const MAY_BE_BLOCKED =
  "This ran in Claude Code's sandbox, which blocks hosts that you have not allowed. If a request failed, run it in a terminal.";

/** Whether the sandbox keeps this command from writing to the state folder, as it does in a subfolder. */
export function isReadOnly({ state }: Pick<Workspace, 'state'>): boolean {
  if (!isSandboxed()) return false;
  try {
    accessSync(state.prepare('.'), constants.W_OK);
    return false;
  } catch (error) {
    return isRefusedWrite(error);
  }
}

/** For a command that would otherwise fetch or spend first, and only then find that it can save nothing. */
export function requireWritable(workspace: Workspace): void {
  if (isReadOnly(workspace)) throw new Error(sandboxRefusal(workspace.state.path));
}

/** Hands a write to the hook, once `dryRun` has found no mistake in it. */
export async function handOverWrite(
  workspace: Workspace,
  request: HandoverRequest,
  options: Printing,
  dryRun?: () => Promise<unknown>,
): Promise<void> {
  await dryRun?.().catch((error: unknown) => {
    // Any other error may be the sandbox's doing, such as a record that cannot be fetched. The hook reports a real one.
    if (error instanceof UsageError) throw error;
  });
  if (!handOver(workspace, request)) {
    const cause = 'Nothing was recorded, and no hook of the issueops plugin can finish it in this session.';
    throw new Error(`${cause} ${sandboxRefusal(workspace.state.path)}`);
  }
  const message = `Not saved yet, because of Claude Code's sandbox. ${OUTCOME_FOLLOWS}`;
  print(options, { handedOver: true, records: [], message }, () => message);
}

/** Runs `work`, and hands to the hook what the sandbox kept it from doing: posting, and updating Claude's memory. */
export async function handOverRest<T>(workspace: Workspace, work: () => Promise<T>): Promise<T> {
  if (!isSandboxed()) return work();
  const { outbox, state } = workspace;
  const queued = () => outbox.all().flatMap(({ entry }) => (entry.delivery === 'queued' ? entry : []));
  const before = new Set(queued().map((entry) => JSON.stringify(entry)));
  const result = await work();
  const entries = queued()
    .filter((entry) => !before.has(JSON.stringify(entry)))
    .flatMap(({ id, issue }) => (issue === null ? [] : { id, issue }));
  const memory = state.problems.has(MEMORY_IS_SANDBOXED);
  if (!entries.length && !memory) return result;
  const isTaken = handOver(workspace, { do: 'send', entries, memory });
  if (isTaken) state.problems.delete(MEMORY_IS_SANDBOXED);
  if (entries.length && isTaken) remark(`Not posted yet, because of Claude Code's sandbox. ${OUTCOME_FOLLOWS}`);
  else if (entries.length)
    remark(
      'Not posted, and no hook of the issueops plugin can do it in this session. Run `issueops sync` in a terminal.',
    );
  return result;
}
