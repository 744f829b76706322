import { applyMemory, memoryDirectory, type MemoryPlan, planMemory } from '@issueops/escalation';
import { errorMessage, findCheckout, type Workspace } from '@issueops/workspace';
import { type Escalated, escalatedIn } from './indexes/escalated';
import { readLogIndex } from './indexes/log-index';
import { withCodeMarks } from './read/code-marks';

export function memoryFolder({ checkout, env, autoMemory }: Workspace): string {
  return memoryDirectory({ root: checkout.mainRoot, env, autoMemoryDirectory: autoMemory.directory });
}

export function isEscalating({ settings, autoMemory, env }: Workspace): boolean {
  return (
    settings['memory.escalate'] && autoMemory.enabled && !/^(1|true)$/i.test(env.CLAUDE_CODE_DISABLE_AUTO_MEMORY ?? '')
  );
}

/** With escalation off the plan removes what we wrote, which would otherwise go stale. */
export function planEscalation(workspace: Workspace, { records, total }: Escalated): MemoryPlan {
  const { repository, checkout, settings, autoMemory, env } = workspace;
  // All work trees share one memory, so it goes by the code in the main one.
  const main = { ...workspace, checkout: findCheckout(checkout.mainRoot, env) ?? checkout };
  return planMemory({
    directory: memoryFolder(workspace),
    // This name marks our files, so it must be stable. The default folder is tied to the checkout's path, which outlasts
    // a change of remote. A folder that the user chose outlasts a move of the checkout.
    repository: (autoMemory.directory && repository?.toLowerCase()) || checkout.mainRoot,
    type: settings['memory.type'],
    ...(isEscalating(workspace) ? { records: withCodeMarks(main, records), total } : { records: [] }),
  });
}

/** Updates Claude's memory. It is only a view, so a failure is reported and stops nothing. */
export function updateMemory(workspace: Workspace): MemoryPlan | null {
  try {
    const escalated = readLogIndex(workspace, escalatedIn);
    if (!escalated) return null;
    for (let attempt = 0; attempt < 3; attempt++) {
      const plan = planEscalation(workspace, escalated);
      if (applyMemory(plan)) return plan;
    }
    throw new Error('its files keep changing. The next sync tries again.');
  } catch (error) {
    workspace.state.problems.add(`Claude's memory was not updated: ${errorMessage(error)}`);
    return null;
  }
}
