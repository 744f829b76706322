import { sessionIdOf } from '@issueops/record-log';
import { derivedId } from '@issueops/records';
import { leaveHandover } from '@issueops/store';
import type { Project, Workspace } from '@issueops/workspace';
import type { HandoverRequest } from './handover-schema';

export const checkoutId = ({ checkout }: Project): string => derivedId(checkout.root, checkout.branch ?? '');

/** Leaves work for the hook that runs after this command. False if no hook will take it. */
export function handOver(workspace: Workspace, request: HandoverRequest): boolean {
  const { env, sessions, settings, repository } = workspace;
  const id = sessionIdOf(env);
  const session = id && settings.enabled && env.ISSUEOPS_DISABLE !== '1' ? sessions.get(id) : null;
  if (!session?.client || !session.handover) return false;
  // The session was killed, and has been resumed with no hooks.
  if (env.CLAUDE_PID && Number(env.CLAUDE_PID) !== session.client.pid) return false;
  return leaveHandover(session.handover, JSON.stringify({ checkout: checkoutId(workspace), repository, request }));
}
