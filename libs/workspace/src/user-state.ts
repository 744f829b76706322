import { isAbsolute, join } from 'node:path';
import type { Env } from '@issueops/github';
import { StateFolder } from '@issueops/store';

/** The state that all of a user's clones share. */
export function userState({ XDG_STATE_HOME, LOCALAPPDATA, HOME }: Env): StateFolder | null {
  const home = [XDG_STATE_HOME, LOCALAPPDATA, HOME && join(HOME, '.local/state')].find((at) => at && isAbsolute(at));
  return home ? new StateFolder(join(home, 'issueops')) : null;
}
