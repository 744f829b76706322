import type { Env } from '@issueops/github';
import { derivedId } from '@issueops/records';
import type { Json } from '@issueops/store';
import { type Project, userState } from '@issueops/workspace';

const hasRoot = (value: Json): value is Json & { root: string } => typeof value.root === 'string';

/** The file of the user's state folder that names a clone. */
export const registrationOf = ({ checkout }: Project): string => `repositories/${derivedId(checkout.commonDir)}.json`;

/** Notes where a clone is, and nothing else about it. Each has its own file, so writers never conflict. */
export function registerRepository(project: Project): void {
  const { env, checkout } = project;
  // A bare repository has work trees but no main one.
  const root = checkout.commonDir.endsWith('/.git') ? checkout.mainRoot : checkout.root;
  userState(env)?.writeCache(registrationOf(project), { root });
}

export function knownRoots(env: Env): string[] {
  const state = userState(env);
  if (!state) return [];
  return state
    .stems('repositories')
    .flatMap((stem) => state.readCache(`repositories/${stem}.json`, hasRoot)?.root ?? []);
}
