import { renderHtml } from '@issueops/interop';
import { allRecords, cachedIssues, titleOf, withAdrs, withCodeMarks } from '@issueops/record-log';
import type { IssueKey, MemoryRecord } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { basename } from 'node:path';

declare const ISSUEOPS_PAGE_SCRIPT: string;
declare const ISSUEOPS_PAGE_STYLE: string;

/** Finds when a record's comment was posted, or its file in the outbox written. It reads each issue once. */
function storedTimes(workspace: Workspace): (record: MemoryRecord) => number | undefined {
  const issues = new Map<IssueKey, Map<number | undefined, number>>();
  return (record) => {
    const { issue, delivery, commentId } = record;
    if (delivery !== 'published' || issue === null) return workspace.outbox.modifiedAt(record);
    if (!issues.has(issue)) {
      const posts = cachedIssues(workspace, issue).flatMap(({ posts }) => posts);
      issues.set(issue, new Map(posts.map(({ id, createdAt }) => [id, Date.parse(createdAt)])));
    }
    return issues.get(issue)?.get(commentId);
  };
}

/** The page holds what `search` finds. So unlike the other exports it has unconfirmed records, which it marks. */
export function renderPage(workspace: Workspace, only?: IssueKey): string {
  const recorded = withAdrs(workspace, allRecords(workspace)).filter(
    ({ delivery, issue }) => delivery !== 'draft' && (!only || issue === only),
  );
  const marked = withCodeMarks(workspace, recorded);
  return renderHtml(
    {
      repository: workspace.repository?.split('/').slice(-2).join('/') ?? basename(workspace.checkout.root),
      records: recorded.map((record, at) => {
        const { stale, paths } = marked[at] ?? record;
        return { ...record, stale, currentPaths: paths };
      }),
      describe: (issue) => ({
        title: titleOf(workspace, issue),
        url: cachedIssues(workspace, issue)[0]?.details?.url ?? null,
      }),
      storedAt: storedTimes(workspace),
    },
    { script: ISSUEOPS_PAGE_SCRIPT, style: ISSUEOPS_PAGE_STYLE },
  );
}
