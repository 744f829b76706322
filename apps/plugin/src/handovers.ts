import { hasReports, waitingHandovers } from '@issueops/store';
import type { Project } from '@issueops/workspace';
import type { Payload } from './protocol';

/** The `issueops` command, or the script that the skills call. */
export const runsCli = ({ command }: Payload): boolean => /\bissueops(?:@\S+)?["']?\s|\bcli\.js\b/.test(command ?? '');

/** Whether this tool call ran the CLI, and a sandboxed command has left work or is owed its outcome. */
export const hasHandovers = ({ state, env }: Project, payload: Payload): boolean =>
  runsCli(payload) && (waitingHandovers(payload.sessionId, env).length > 0 || hasReports(state, payload.sessionId));
