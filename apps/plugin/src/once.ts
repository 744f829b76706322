import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { derivedId } from '@issueops/records';
import type { Call } from './call';
import { temporaryFolder } from './plugin-folder';

/**
 * True the first time that it is called with these words. Its marker files are kept outside the state folder, because
 * the message to show once may be that this folder is missing or cannot be written.
 */
export function isFirstTime(...words: string[]): boolean {
  for (const home of [() => process.env.CLAUDE_PLUGIN_DATA, temporaryFolder]) {
    const folder = home();
    if (!folder) continue;
    const mark = join(folder, 'told', derivedId(...words));
    if (existsSync(mark)) return false;
    try {
      mkdirSync(join(folder, 'told'), { recursive: true, mode: 0o700 });
      writeFileSync(mark, '', { flag: 'wx' });
      return true;
    } catch {
      // The next folder may be writable.
    }
  }
  return true;
}

/** Used when the session's state cannot be saved. Without it, every prompt would repeat the briefing. */
export function isFirstBriefing({ project: { checkout }, payload }: Call): boolean {
  return isFirstTime(checkout.root, payload.sessionId, `briefed on ${checkout.branch}`);
}
