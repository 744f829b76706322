import { join } from 'node:path';
import { allRecords, damagedIndexFiles } from '@issueops/record-log';
import { damagedCaches, Mining, readPins, readUnconfirmedUpdates } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';

/** The paths of damaged state files, grouped by their fix. */
export interface Damage {
  /** These cannot be made again, and were set aside. */
  setAside: string[];
  rebuiltBySync: string[];
  /** Made again on first need. */
  disposable: string[];
}

/** Reads every state file, since that is what finds its damage. */
export function findDamage(workspace: Workspace): Damage {
  const { state, sessions, cache, repository, settings } = workspace;
  allRecords(workspace);
  readPins(state, repository);
  readUnconfirmedUpdates(state);
  // Another folder may hold JSON files that are not ours.
  if (!settings.stateDir) for (const id of state.stems('.')) sessions.get(id);
  new Mining(state).inspect();

  const fetched = cache.damaged();
  const others = [...damagedCaches(state), ...damagedIndexFiles(workspace)].filter((name) => !fetched.includes(name));
  const paths = (names: string[]): string[] => names.map((name) => join(state.path, name));
  return { setAside: state.damagedFiles(), rebuiltBySync: paths(fetched), disposable: paths(others) };
}
