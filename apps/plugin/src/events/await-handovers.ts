import { setTimeout as sleep } from 'node:timers/promises';
import { takeReports, waitingHandovers } from '@issueops/store';
import { type Call, startBackground } from '../call';

/** Counted from the start of the process, and within the hook's timeout in hooks.json. */
const WAIT_SECONDS = 15;
const POLL_MS = 25;

const FINISHED =
  "issueops finished the sandboxed command outside the sandbox. Report this outcome, in place of the command's own:";
const UNFINISHED =
  'issueops is still finishing the sandboxed command in the background. Do not repeat it, and do not report it as ' +
  'done yet. Run the same CLI with `capture --prepare`: the outcome follows that call.';

/** The work goes to the background process, so that it is not cut short when the hook's time is up. */
export async function awaitHandovers(call: Call): Promise<string> {
  const { project, payload } = call;
  const isWaiting = (): boolean => waitingHandovers(payload.sessionId, project.env).length > 0;
  if (isWaiting()) startBackground(call, 'handovers');
  while (isWaiting() && process.uptime() < WAIT_SECONDS) await sleep(POLL_MS);
  // Asked first, because a report is saved before its handover is removed.
  const isUnfinished = isWaiting();
  const reports = takeReports(project.state, payload.sessionId).map((report) => `${FINISHED}\n${report}`);
  return [...reports, ...(isUnfinished ? [UNFINISHED] : [])].join('\n\n');
}
