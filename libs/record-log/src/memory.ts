import {
  applyMemory,
  memoryDirectory,
  type MemoryPlan,
  type MemoryRequest,
  memoryStamp,
  planMemory,
} from '@issueops/escalation';
import { derivedId, isTurnedOn } from '@issueops/records';
import { fingerprint, isRefusedWrite, type Json, retryWhileInUse } from '@issueops/store';
import { errorMessage, findCheckout, type Workspace } from '@issueops/workspace';
import { type Escalated, escalatedIn } from './indexes/escalated';
import { readLogIndex } from './indexes/log-index';
import { withCodeMarks } from './read/code-marks';

export function memoryFolder({ checkout, env, autoMemory }: Workspace): string {
  return memoryDirectory({ root: checkout.mainRoot, env, autoMemoryDirectory: autoMemory.directory });
}

export function isEscalating({ settings, autoMemory, env }: Workspace): boolean {
  return settings['memory.escalate'] && autoMemory.enabled && !isTurnedOn(env.CLAUDE_CODE_DISABLE_AUTO_MEMORY);
}

function requestOf(workspace: Workspace, { records, total }: Escalated): MemoryRequest {
  const { repository, checkout, settings, autoMemory, env } = workspace;
  // All work trees share one memory, so it goes by the code in the main one.
  const main = { ...workspace, checkout: findCheckout(checkout.mainRoot, env) ?? checkout };
  return {
    directory: memoryFolder(workspace),
    // This name marks our files, so it must be stable. The default folder is tied to the checkout's path, which outlasts
    // a change of remote. A folder that the user chose outlasts a move of the checkout.
    repository: (autoMemory.directory && repository?.toLowerCase()) || checkout.mainRoot,
    type: settings['memory.type'],
    // With escalation off the plan removes what we wrote, which would otherwise go stale.
    ...(isEscalating(workspace) ? { records: withCodeMarks(main, records), total } : { records: [] }),
  };
}

export const planEscalation = (workspace: Workspace, escalated: Escalated): MemoryPlan =>
  planMemory(requestOf(workspace, escalated));

export const MEMORY_IS_SANDBOXED =
  "Claude's memory was not updated, because Claude Code's sandbox protects it. `issueops sync` in a terminal does that.";

const isStamp = (value: Json): value is Json & { stamp: string } => typeof value.stamp === 'string';

/**
 * Updates Claude's memory. It is only a view, so a failure is reported and stops nothing. Reading every file is slow,
 * so unless it is `thorough` it does nothing while the records and the folder are as it left them.
 */
export function updateMemory(workspace: Workspace, { thorough = false } = {}): MemoryPlan | null {
  const { state } = workspace;
  try {
    const escalated = readLogIndex(workspace, escalatedIn);
    if (!escalated) return null;
    const request = requestOf(workspace, escalated);
    const name = `cache/memory-${derivedId(request.directory)}.json`;
    const stamp = (): string => `${fingerprint(JSON.stringify(request))} ${memoryStamp(request.directory)}`;
    if (!thorough && state.readCache(name, isStamp)?.stamp === stamp()) return null;
    for (let attempt = 0; attempt < 3; attempt++) {
      const plan = planMemory(request);
      if (!retryWhileInUse(() => applyMemory(plan))) continue;
      if (request.records.length) state.writeCache(name, { stamp: stamp() });
      return plan;
    }
    throw new Error('its files keep changing. The next sync tries again.');
  } catch (error) {
    state.problems.add(
      isRefusedWrite(error) ? MEMORY_IS_SANDBOXED : `Claude's memory was not updated: ${errorMessage(error)}`,
    );
    return null;
  }
}
