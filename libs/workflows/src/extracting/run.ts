import type { Proposal } from '@issueops/extractor';
import { explain } from '../errors';
import type { Workspace } from '../place/workspace';
import type { Drafting } from './drafting';
import type { Filing } from './filing';

/** What the steps of one extraction share. */
export interface Run {
  workspace: Workspace;
  files: string[];
  roots: string[];
  /** With it cursors stay put, since what is older has not been mined. */
  since?: string;
  dryRun?: boolean;
  drafting: Drafting;
  fileUnder: Filing;
  /** Each names its file. */
  problems: string[];
  onProgress?: (done: number, total: number, label: string) => void;
}

export function report({ problems }: Run, path: string, error: unknown): void {
  const message = explain(error);
  problems.push(message.includes(path) ? message : `${path}: ${message}`);
}

export async function draftAll({ drafting, fileUnder }: Run, proposals: Proposal[]): Promise<void> {
  for (const proposal of proposals) drafting.add(proposal, await fileUnder(proposal));
}
