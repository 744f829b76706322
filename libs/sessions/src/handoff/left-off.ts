import { readLeftOff } from '@issueops/extractor';
import { LeftOffs, type Session } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { branchFinder, lastActive, transcriptOf } from './new-work';

/** Saves where a session left off, for the next one on each of its branches. It needs no model and no request. */
export function saveLeftOff(workspace: Workspace, session: Session): void {
  const { state, checkout, secrets, settings } = workspace;
  const { session_id: sessionId } = session;
  const path = transcriptOf(session);
  if (!settings.fallbackSummary || !path) return;
  const saved = new LeftOffs(state, checkout.commonDir);
  const branchOf = branchFinder(workspace, session);
  const at = new Date(lastActive(session)).toISOString();
  for (const leftOff of readLeftOff(path, { roots: [checkout.root, checkout.mainRoot], secrets })) {
    const branch = branchOf(leftOff.branch);
    const before = saved.get(branch);
    if (before && before.sessionId !== sessionId && before.at > at) continue;
    // If the user only said "carry on", the request and plan are still those of the previous session.
    const carried = leftOff.request === null &&
      before && { request: before.request, plan: leftOff.plan ?? before.plan };
    saved.save({ ...leftOff, ...carried, branch, sessionId, at });
  }
}
