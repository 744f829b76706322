import { withoutPrivate } from '@issueops/extractor';
import { namedIssues } from '@issueops/github';
import { formatNamedIssues } from '@issueops/recall';
import { cachedIssues, issueRecords, refreshRecords } from '@issueops/record-log';
import type { Session } from '@issueops/store';
import { addressOf, currentIssue, noteNamedByPrompt, type Workspace } from '@issueops/workspace';
import { NO_INDEX } from './caveat';
import type { SessionContext } from './session-context';
import { viewIssue } from './view-issue';

/** A prompt that names more issues is probably a pasted list. */
const MAX_PER_PROMPT = 3;

/** Briefs on the issues that a prompt names, each once a session. Naming an issue does not file any work under it. */
export async function briefNamedIssues(
  workspace: Workspace,
  session: Session,
  prompt: string,
  maxChars: number,
): Promise<SessionContext> {
  const { repository, checkout } = workspace;
  const address = repository ? addressOf(repository) : null;
  const named = namedIssues(withoutPrivate(prompt), address).slice(0, MAX_PER_PROMPT);
  if (checkout.branch && named.length) noteNamedByPrompt(workspace, checkout.branch, named);
  const fresh = named.filter((number) => !session.named_issues.includes(number));
  if (!fresh.length) return { context: null, change: {} };

  const current = currentIssue(workspace);
  const others = fresh.filter((number) => number !== current?.key);
  // A number after `#` need not be an issue, so errors are ignored.
  if (repository) await Promise.allSettled(others.map((number) => refreshRecords(workspace, number)));
  const known = fresh.filter(
    (number) => cachedIssues(workspace, number).length || issueRecords(workspace, number).length,
  );
  if (!known.length) return { context: null, change: {} };
  const view = viewIssue(workspace, current, { named: known });
  // Without the index a record may be shown that has ended, so the issue is briefed again when it is next named.
  if (!view.isIndexed) return { context: formatNamedIssues({ ...view, caveat: NO_INDEX }, maxChars), change: {} };
  const change = { named_issues: [...session.named_issues, ...known] };
  return { context: formatNamedIssues({ ...view, caveat: null }, maxChars), change };
}
