import { isClientRunning, type Session } from '@issueops/store';
import type { Project } from '@issueops/workspace';

export const DAY_MS = 24 * 3600_000;

export const idleMs = ({ last_prompt_at, started_at }: Session): number =>
  Date.now() - Math.max(Date.parse(started_at), Date.parse(last_prompt_at ?? started_at));

/** A client runs one session at a time. Where its process cannot be checked, idle time decides. */
export function hasDied(session: Session, starting: Session | null): boolean {
  const { client } = session;
  if (!client || session.session_id === starting?.session_id) return false;
  if (idleMs(session) > 3 * DAY_MS) return true;
  const isRunning = isClientRunning(session);
  return isRunning !== null && (client.pid === starting?.client?.pid || !isRunning);
}

/**
 * The sessions on this branch that are over but that `endSession` has not processed: killed, or just ended by `/clear`.
 * A new session needs to know where they left off, and cannot wait for the background process.
 */
export function interruptedSessions({ sessions, checkout }: Project, startingId: string): Session[] {
  const starting = sessions.get(startingId);
  return sessions.all().filter((session) => session.branch === checkout.branch && hasDied(session, starting));
}
