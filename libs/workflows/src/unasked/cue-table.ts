import { CueTable } from '@issueops/store';
import type { Project } from '../place/project';

/** No path starts with a slash, so this key is free for the fixes. */
export const FIXES_KEY = '/fixes';

export const cueTableOf = ({ state, checkout }: Project): CueTable => new CueTable(state, checkout.commonDir);
