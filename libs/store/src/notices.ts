import { derivedId } from '@issueops/records';
import type { Json, StateFolder } from './state-folder';
import { raiseVersion } from './version';

const isNotice = (value: Json): value is Json & { text: string } => typeof value.text === 'string';

/** Saves a message from a process that cannot show one, for the next hook that can. */
export function leaveNotice(state: StateFolder, text: string): void {
  state.writeCache(`notices/${derivedId(text)}.json`, { text });
  raiseVersion(state);
}

export function takeNotices(state: StateFolder): string[] {
  return state.stems('notices').flatMap((stem) => {
    const notice = state.readCache(`notices/${stem}.json`, isNotice);
    state.removeCache(`notices/${stem}.json`);
    return notice?.text ?? [];
  });
}
