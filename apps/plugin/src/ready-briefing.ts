import { readRevision } from '@issueops/store';
import type { Project } from '@issueops/workspace';
import type { Payload, Reply } from './protocol';

/** All that a briefing from cache depends on, apart from the snapshot. */
export function basisOf({ state, checkout, settings }: Project): string {
  return JSON.stringify([readRevision(state), checkout.branch, Object.values(settings)]);
}

/** After a compaction: the briefing that PreCompact worded, if nothing has changed since. */
export function takeReadyBriefing(project: Project, { event, source, agentId, sessionId }: Payload): Reply | null {
  if (event !== 'SessionStart' || source !== 'compact' || agentId) return null;
  const session = project.sessions.get(sessionId);
  if (!session?.pending_restore || session.ready?.basis !== basisOf(project) || project.state.problems.size > 0)
    return null;
  project.sessions.update(sessionId, () => ({ pending_restore: false }));
  return { context: session.ready.context };
}
