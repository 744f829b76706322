import { recordsAbout } from '@issueops/lookup';
import type { Hit } from '@issueops/recall';
import { cachedWorkspace, type LocalState, openWorkspace, type Workspace } from '@issueops/workspace';
import { recordTable } from './format-records';
import { print, type Printing, remark } from './output';
import { requireProject } from './workspace';

export type Result = Hit & { repository?: string };

export const DEFAULT_LIMIT = 10;

function hitTable(hits: Result[]): string {
  const width = hits.reduce((most, { repository = '' }) => Math.max(most, repository.length), 0);
  const lines = recordTable(hits.map(({ record }) => record)).split('\n');
  const line = ({ repository, via }: Result, at: number): string =>
    `${repository?.padEnd(width + 2) ?? ''}${lines[at]}${via ? ` (replaces ${via})` : ''}`;
  return hits.map(line).join('\n');
}

export function printHits(hits: Result[], options: Printing & { deep?: boolean }): void {
  const records = hits.map(({ record, via, repository }) => ({ ...record, via, repository }));
  print(options, records, () => hitTable(hits));
  remark(!hits.length && !options.json && `No records match. Try other words${options.deep ? '' : ', or --deep'}.`);
}

export function printRecordsAbout(workspace: Workspace, path: string, options: Printing): void {
  const records = recordsAbout(workspace, path);
  print(options, records, () => recordTable(records));
  remark(!records.length && !options.json && `No record is about ${path}. \`issueops search\` looks by words.`);
}

/** Says what a look-up could not see. */
function remarkOnGaps(workspace: LocalState): void {
  const { since, history } = workspace.cache.cursor();
  if (workspace.repository && !since)
    remark("The repository's records have not been fetched yet, so some may be missing. `issueops sync` does that.");
  else if (Object.values(history).some(Boolean))
    remark("The repository's older records have not been fetched yet. `issueops sync --all` does that.");
  remark(...workspace.state.problems);
}

/** Runs a look-up in the current repository, asking git nothing if an earlier command has. */
export async function lookUp(work: (workspace: Workspace) => void | Promise<void>): Promise<void> {
  const project = requireProject();
  const workspace = cachedWorkspace(project) ?? openWorkspace(project);
  await work(workspace);
  remarkOnGaps(workspace);
}
