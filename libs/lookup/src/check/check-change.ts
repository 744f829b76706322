import {
  allRecords,
  hasWholeHistory,
  logVersion,
  PathFollower,
  pull,
  recordsByRef,
  tryRefresh,
} from '@issueops/record-log';
import { isBinding, type IssueKey } from '@issueops/records';
import { branchDiff, currentIssue, type DiffOptions, errorMessage, type Workspace } from '@issueops/workspace';
import { addedInBoth, addedLines, type FileDiff, parseDiff } from './file-diff';
import { findForbidden } from './find-forbidden';
import type { AppliesTo, ChangeFinding } from './finding';
import { judgeChange } from './judge-change';

export interface ChangeReport {
  /** How many files gained lines, and how many lines. */
  files: number;
  lines: number;
  findings: ChangeFinding[];
  /** What was not checked, or may be missing. */
  warnings: string[];
  /** Why the model did not judge all of it. */
  failures: string[];
  dollars: number;
}

const MAX_ISSUES_REREAD = 20;

/** Checks a change's added lines against the confirmed records in force. */
export async function checkChange(
  workspace: Workspace,
  files: FileDiff[],
  { deep, offline, ...scope }: { deep: boolean; offline?: boolean; issues: IssueKey[]; appliesTo: AppliesTo },
): Promise<ChangeReport> {
  const judged = deep ? await judgeChange(workspace, files, scope) : null;
  let literal = findForbidden(workspace, files, scope.appliesTo);
  let claimed = judged?.findings ?? [];
  const cited = [...literal, ...claimed].map(({ record }) => record).filter(({ delivery }) => delivery === 'published');
  // No listing shows a deleted comment, so the issues of the records that would fail the check are read again.
  if (cited.length && !offline) {
    const version = logVersion(workspace);
    await tryRefresh(workspace, [...new Set(cited.map(({ issue }) => issue))].slice(0, MAX_ISSUES_REREAD));
    if (logVersion(workspace) !== version) {
      const binding = recordsByRef(
        workspace,
        claimed.map(({ record }) => record.ref),
      ).filter(isBinding);
      claimed = claimed.filter(
        ({ record }) => binding.some(({ ref }) => ref === record.ref) || record.delivery !== 'published',
      );
      literal = findForbidden(workspace, files, scope.appliesTo);
    }
  }
  const placeOf = ({ file, line, record }: ChangeFinding): string => `${record.ref} ${line} ${file}`;
  const once = new Map([...claimed, ...literal].map((finding) => [placeOf(finding), finding]));
  const counts = files.map((file) => addedLines(file).length).filter(Boolean);
  return {
    files: counts.length,
    lines: counts.reduce((sum, each) => sum + each, 0),
    findings: [...once.values()].sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line),
    warnings: judged?.remarks ?? [],
    failures: judged?.failure ? [judged.failure] : [],
    dollars: judged?.dollars ?? 0,
  };
}

/**
 * Fetches what is new, so that a fresh clone does not pass just because it has no records. Returns what may still be
 * missing.
 */
async function fetchRecords(workspace: Workspace, offline: boolean): Promise<string | null> {
  if (!workspace.repository) return null;
  const error = offline
    ? null
    : await pull(workspace, { background: true, mayRecheck: false }).then(() => null, errorMessage);
  // A job whose token has expired must not pass for ever.
  if (error && !workspace.cache.cursor().since && !allRecords(workspace).length)
    throw new Error(`Nothing was checked, because no record could be read. ${error}`);
  if (error) return `Only the records on this machine were used, so some may be missing. ${error}`;
  if (hasWholeHistory(workspace.cache)) return null;
  return "The repository's records are not all fetched, so some may be missing. `issueops sync --all` does that.";
}

/** Checks what this branch has added. `base` is the commit that it was compared with. */
export async function checkBranch(
  workspace: Workspace,
  { deep = false, offline = false, ...options }: DiffOptions & { deep?: boolean; offline?: boolean },
): Promise<ChangeReport & { base: string }> {
  const { base, diff, merging } = branchDiff(workspace, options);
  const gap = await fetchRecords(workspace, offline);
  const follower = new PathFollower(workspace);
  const current = currentIssue(workspace);
  const report = await checkChange(
    workspace,
    merging === null ? parseDiff(diff) : addedInBoth(parseDiff(diff), parseDiff(merging)),
    {
      deep,
      offline,
      issues: current && !current.guess && current.key !== 'repo' ? [current.key] : [],
      appliesTo: (record, path) => follower.appliesTo(record, path),
    },
  );
  return { base, ...report, warnings: [...(gap ? [gap] : []), ...report.warnings] };
}
