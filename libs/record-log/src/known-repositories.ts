import type { Env } from '@issueops/github';
import { derivedId } from '@issueops/records';
import type { Json } from '@issueops/store';
import { type Project, userState } from '@issueops/workspace';

const hasRoot = (value: Json): value is Json & { root: string } => typeof value.root === 'string';

/** Notes where a clone is, and nothing else about it. Each has its own file, so writers never conflict. */
export function registerRepository({ env, checkout }: Project): void {
  // A bare repository has work trees but no main one.
  const root = checkout.commonDir.endsWith('/.git') ? checkout.mainRoot : checkout.root;
  userState(env)?.writeCache(`repositories/${derivedId(checkout.commonDir)}.json`, { root });
}

export function knownRoots(env: Env): string[] {
  const state = userState(env);
  if (!state) return [];
  return state
    .stems('repositories')
    .flatMap((stem) => state.readCache(`repositories/${stem}.json`, hasRoot)?.root ?? []);
}
