import { applyMemory, memoryDirectory, type MemoryPlan, planMemory } from '@issueops/escalation';
import { isInForce, type MemoryRecord } from '@issueops/records';
import { errorMessage, type Workspace } from '@issueops/workspace';

export function memoryFolder({ checkout, env, autoMemory }: Workspace): string {
  return memoryDirectory({ root: checkout.mainRoot, env, autoMemoryDirectory: autoMemory.directory });
}

export function isEscalating({ settings, autoMemory, env }: Workspace): boolean {
  return (
    settings['memory.escalate'] && autoMemory.enabled && !/^(1|true)$/i.test(env.CLAUDE_CODE_DISABLE_AUTO_MEMORY ?? '')
  );
}

/** With escalation off the plan removes what we wrote, which would otherwise go stale. */
export function planEscalation(workspace: Workspace, records: MemoryRecord[]): MemoryPlan {
  const { repository, checkout, settings, autoMemory } = workspace;
  const escalated = records.filter(
    (record) => isInForce(record) && record.confirmed && record.scope === 'cross-issue' && record.kind !== 'handoff',
  );
  return planMemory({
    directory: memoryFolder(workspace),
    // This name marks our files, so it must be stable. The default folder is tied to the checkout's path, which outlasts
    // a change of remote. A folder that the user chose outlasts a move of the checkout.
    repository: (autoMemory.directory && repository?.toLowerCase()) || checkout.mainRoot,
    type: settings['memory.type'],
    records: isEscalating(workspace) ? escalated : [],
  });
}

/** Updates Claude's memory from the whole log. It is only a view, so a failure is reported and stops nothing. */
export function updateMemory(workspace: Workspace, records: MemoryRecord[]): MemoryPlan | null {
  try {
    for (let attempt = 0; attempt < 3; attempt++) {
      const plan = planEscalation(workspace, records);
      if (applyMemory(plan)) return plan;
    }
    throw new Error('its files keep changing. The next sync tries again.');
  } catch (error) {
    workspace.state.problems.add(`Claude's memory was not updated: ${errorMessage(error)}`);
    return null;
  }
}
