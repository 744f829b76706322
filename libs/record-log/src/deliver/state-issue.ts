import { GitHubError, nullIf } from '@issueops/github';
import { fold, isStateBody, renderStateBody, STATE_LABEL } from '@issueops/records';
import type { CachedIssue } from '@issueops/store';
import { githubOf, trustCheckOf, trustedEntries, type Workspace } from '@issueops/workspace';
import { blankIssue } from '../fetch/posts';
import { recheck } from '../fetch/recheck';
import { findStateIssues } from '../fetch/refresh-issue';
import { neighboursOf } from '../indexes/log-index';
import { cachedIssues } from '../read/record-log';

const MAX_COMMENTS = 2500;

/** Whether GitHub still takes comments on it, as far as the cache knows. */
export const hasRoom = ({ pages }: CachedIssue): boolean =>
  new Set(pages.flatMap(({ ids }) => ids)).size < MAX_COMMENTS;

/** Creates the state issue on first use. */
export async function ensureStateIssue(workspace: Workspace): Promise<void> {
  // The cache may still name one that was deleted, transferred or stripped of its label.
  await recheck(workspace, await findStateIssues(workspace));
  if (!(await findStateIssues(workspace)).length) await createStateIssue(workspace);
}

/** The first state issue, or another once the others are full. */
export async function createStateIssue(workspace: Workspace): Promise<number> {
  const isFirst = workspace.cache.facts().stateIssues.length === 0;
  const github = await githubOf(workspace);
  // Without push access GitHub silently drops the label, and nobody would find the issue again.
  if ((await github.access()).canPush === false) {
    const cause = isFirst
      ? `${workspace.repository} has no state issue, and creating it takes push access.`
      : `The state issue of ${workspace.repository} is full, and creating the next takes push access.`;
    const fix = 'Ask a maintainer to record anything with `--issue repo`, which creates it.';
    throw new GitHubError('forbidden', `${cause} ${fix}`);
  }
  const title = `Project decisions${isFirst ? '' : ', continued'} (issueops)`;
  const { number } = await github.createIssue({ title, body: renderStateBody([]), labels: [STATE_LABEL] });
  workspace.cache.saveIssue(blankIssue(number, 'repo'));
  workspace.cache.updateFacts(({ stateIssues }) => ({ stateIssues: [...stateIssues, number] }));
  return number;
}

/** Rewrites the table in the state issue's body, unless a person has replaced that body with their own. */
export async function updateStateBody(workspace: Workspace): Promise<void> {
  const issues = cachedIssues(workspace, 'repo');
  if (!issues[0]) return;
  const neighbours = neighboursOf(workspace, 'repo').filter(({ delivery }) => delivery === 'published');
  const records = fold([...trustedEntries(issues, trustCheckOf(workspace)), ...neighbours]);
  const body = renderStateBody(records.filter(({ issue }) => issue === 'repo'));
  const github = await githubOf(workspace);
  // Each full one has the table too, up to the one in use.
  for (const { number } of issues.slice(0, issues.findIndex(hasRoom) + 1 || undefined)) {
    const current = (await github.issue(number))?.issue.body.replaceAll('\r\n', '\n') ?? '';
    if (current.trim() !== body.trim() && isStateBody(current) && (await github.access()).canPush !== false)
      // The table is only a view, so a token that may only read leaves it to the next writer.
      await github.updateIssue(number, { body }).catch(nullIf('forbidden'));
  }
}
