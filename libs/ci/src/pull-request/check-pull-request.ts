import type { ChangedFile } from '@issueops/github';
import { type ChangeReport, checkChange, parseHunks } from '@issueops/lookup';
import { count } from '@issueops/recall';
import { forbiddenIn, readLogIndex } from '@issueops/record-log';
import { covers } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';

/** Checks the lines that a pull request adds, as GitHub lists them, so that none of its code is fetched or run. */
export async function checkPullRequest(
  workspace: Workspace,
  files: ChangedFile[],
  options: { deep: boolean; issues: number[] },
): Promise<ChangeReport> {
  const formerPaths = new Map(files.map(({ path, renamedFrom }) => [path, renamedFrom ?? path]));
  const diffs = files.flatMap(({ path, patch }) => (patch ? parseHunks(path, patch) : []));
  const report = await checkChange(workspace, diffs, {
    ...options,
    appliesTo: ({ paths }, path) =>
      !paths.length || paths.some((glob) => covers(glob, path) || covers(glob, formerPaths.get(path) ?? path)),
  });
  const unlisted = files.filter(({ patch }) => patch === null).length;
  const isChecked = options.deep || readLogIndex(workspace, forbiddenIn)?.length;
  const gap = `GitHub shows no diff for ${count(unlisted, 'large file')}, which \`issueops check\` can check in a clone.`;
  return unlisted && isChecked ? { ...report, warnings: [gap, ...report.warnings] } : report;
}
