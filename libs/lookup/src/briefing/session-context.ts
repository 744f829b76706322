import {
  formatAnnouncement,
  formatBriefing,
  formatReminder,
  formatUpdates,
  hasBriefingContent,
  recordFingerprint,
  seenRecordsOf,
} from '@issueops/recall';
import { allAdrs, asInFiles, knowledgeVersion, recordsByRef } from '@issueops/record-log';
import type { Session } from '@issueops/store';
import { currentIssue, type Workspace } from '@issueops/workspace';
import { mentionsFor } from '../auto-recall/mention';
import { viewIssue } from './view-issue';

/** Of the issues that a session's prompts named, the latest are briefed again after a compaction. */
const MAX_NAMED = 2;

/** Text for the model, and the change to the session's state. An empty `revision` makes the next prompt check again. */
export interface SessionContext {
  context: string | null;
  change: Partial<Session>;
}

/**
 * The whole briefing, from the cache. `snapshot` is given after a compaction, and `fetchError` says why the request to
 * GitHub failed just now.
 */
export function sessionBriefing(
  workspace: Workspace,
  session: Session,
  { snapshot = null, fetchError }: { snapshot?: Session['snapshot']; fetchError?: string } = {},
): SessionContext & { announcement: () => string | null } {
  const version = knowledgeVersion(workspace);
  const current = currentIssue(workspace);
  const whole = viewIssue(workspace, current, { fetchError, named: session.named_issues.slice(-MAX_NAMED) });
  // A resumed or compacted session has its own conversation, so it is not told where the last one left off.
  const hasMovedOn = snapshot !== null || whole.leftOff?.sessionId === session.session_id;
  const view = hasMovedOn ? { ...whole, leftOff: null } : whole;
  return {
    context: hasBriefingContent(view, snapshot)
      ? formatBriefing(view, workspace.settings['briefing.maxChars'], snapshot)
      : null,
    change: { issue_number: current?.key ?? null, seen: seenRecordsOf(view), revision: view.isIndexed ? version : '' },
    announcement: () => formatAnnouncement(view),
  };
}

/** What changed since the session's last briefing or update. */
export function sessionUpdates(workspace: Workspace, session: Session): SessionContext {
  const revision = knowledgeVersion(workspace);
  const view = viewIssue(workspace, currentIssue(workspace));
  if (!view.isIndexed) return { context: null, change: { revision: '' } };
  const seen = seenRecordsOf(view);
  const current = new Set(seen);
  const departed = session.seen.filter((mark) => !current.has(mark));
  const endedAdrs = allAdrs(workspace).filter(({ status }) => status !== 'active');
  // Most ADRs reach a session with a prompt, and not in its briefing.
  const mentions = mentionsFor(workspace.state, { sessionId: session.session_id, agentId: null });
  const recalled = endedAdrs.filter(({ id }) => mentions.has(id) && mentions.claim(`${id}-ended`));
  const gone = [...endedAdrs, ...asInFiles(workspace, recordsByRef(workspace, departed))];
  const withDeparted = { ...view, neighbours: [...gone, ...view.neighbours] };
  const maxChars = workspace.settings['briefing.maxChars'];
  return {
    context: formatUpdates(
      withDeparted,
      [...session.seen, ...recalled.map(recordFingerprint)],
      session.session_id,
      maxChars,
    ),
    change: { seen, revision },
  };
}

export function subagentReminder(workspace: Workspace): string | null {
  return formatReminder(viewIssue(workspace, currentIssue(workspace)), workspace.settings['briefing.maxChars']);
}
