import { leaveNotice, writeLog } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { transcriptOf } from '../handoff/new-work';
import { extract } from './extract';

/** A greeting is not worth a request. */
export const MIN_USER_CHARS = 20;

/** Saves drafts from a session that has ended: the detectors' always, and a model's only if the user turned that on. */
export async function mineSession(workspace: Workspace, sessionId: string): Promise<void> {
  const { sessions, settings, state, deadline } = workspace;
  const session = sessions.get(sessionId);
  const path = session && transcriptOf(session);
  if (!path) return;
  const detected = await extract(workspace, { paths: [path], backend: 'offline' });
  for (const problem of [...detected.problems, ...detected.warnings]) writeLog(state, 'extract', problem);
  // A checkpoint reads the same dialogue, and its records can be reviewed as drafts can.
  if (!settings['extract.onSessionEnd'] || (settings.autoCapture !== 'off' && settings.publish !== 'auto')) return;

  const left = Math.max(0, (deadline ?? Date.now()) - Date.now());
  // The model gets 80% of the remaining time, and the rest is kept for publishing.
  const signal = AbortSignal.timeout(Math.floor(left * 0.8));
  const options = { paths: [path], minUserChars: MIN_USER_CHARS, signal, waitMs: left / 2 };
  const { problems } = await extract(workspace, options);
  for (const problem of problems) writeLog(state, 'extract', problem);
  if (problems[0])
    leaveNotice(state, `The last session was not fully mined; \`issueops extract\` tries again. ${problems[0]}`);
}
