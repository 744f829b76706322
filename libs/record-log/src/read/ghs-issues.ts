import type { CachedIssue, Json } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';

const fileOf = ({ cache }: Workspace): string => `${cache.folder}/ghs-issues.json`;
const isList = (value: Json): value is Json & { numbers: number[] } => Array.isArray(value.numbers);

/** GitHubSkills state issues. They are kept apart from our own state issue, so that no write can land on them. */
export function ghsIssues(workspace: Workspace): CachedIssue[] {
  const numbers = workspace.state.readCache(fileOf(workspace), isList)?.numbers ?? [];
  return numbers.flatMap((number) => workspace.cache.issue(number) ?? []);
}

export function saveGhsIssues(workspace: Workspace, numbers: number[]): void {
  workspace.state.writeCache(fileOf(workspace), { numbers });
}
