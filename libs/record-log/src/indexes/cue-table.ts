import { CueTable, StateFolder } from '@issueops/store';
import { type Checkout, defaultStateDir } from '@issueops/workspace';

/** No path starts with a slash, so this key is free for the fixes. */
export const FIXES_KEY = '/fixes';

/** Without `state`, the table in the default state folder. */
export const cueTableOf = (checkout: Checkout, state = new StateFolder(defaultStateDir(checkout))): CueTable =>
  new CueTable(state, checkout.commonDir);
